import { emitKeypressEvents, type Key } from "node:readline";
import { Quit } from "./quit.ts";
import type { Size } from "./screen.ts";

// The alternate screen, with no cursor and no wrapping; and back.
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J";
const GIVE_BACK = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A key: its name if it has one, such as "up" or "return", and the text that it types, if any. */
export interface Press {
  name?: string;
  text: string;
}

/** The whole screen and the raw keyboard. However the program ends, both are left as they were found. */
export class Display {
  readonly #presses: Press[] = [];
  #wake?: () => void;
  #quit = false;
  #draw: (size: Size) => readonly string[] = () => [];
  #painted: readonly string[] = [];

  constructor() {
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on("keypress", this.#press).on("end", this.#interrupt).on("error", this.#interrupt);
    process.stdout.on("resize", this.#resize).write(TAKE_OVER);
    for (const signal of signals) process.on(signal, this.#interrupt);
    process.on("exit", this.close);
  }

  /** Draws with a function from now on, and again whenever the window changes size. */
  show(draw: (size: Size) => readonly string[]): void {
    this.#draw = draw;
    this.redraw();
  }

  /** Writes only the lines that have changed, so that nothing flickers. */
  redraw(): void {
    const size = { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
    const drawn = this.#draw(size);
    const lines = Array.from({ length: size.rows }, (_, row) => drawn[row] ?? "");
    const changes = lines.map((line, row) => (line === this.#painted[row] ? "" : `\x1b[${row + 1}H\x1b[2K${line}`));
    this.#painted = lines;
    process.stdout.write(changes.join(""));
  }

  async key(): Promise<Press> {
    for (;;) {
      if (this.#quit) throw new Quit();
      const press = this.#presses.shift();
      if (press) return press;
      await new Promise<void>((wake) => {
        this.#wake = wake;
      });
    }
  }

  /** Settles as some work does, unless the player quits first. */
  async unlessQuit<T>(work: Promise<T>): Promise<T> {
    if (this.#quit) throw new Quit();
    return new Promise((resolve, reject) => {
      this.#wake = () => this.#quit && reject(new Quit());
      work.then(resolve, reject);
    });
  }

  readonly close = (): void => {
    process.off("exit", this.close);
    for (const signal of signals) process.off(signal, this.#interrupt);
    this.#draw = () => [];
    process.stdout.off("resize", this.#resize).write(GIVE_BACK);
    process.stdin.setRawMode(false).off("keypress", this.#press).pause();
  };

  readonly #press = (text: string | undefined, key: Key): void => {
    if (key.ctrl && (key.name === "c" || key.name === "d")) this.#quit = true;
    // A pasted line ends in "\n", which is called "enter".
    const name = key.name === "enter" ? "return" : key.name;
    this.#presses.push({ name, text: (text ?? "").replace(/\p{Cc}/gu, "") });
    this.#wake?.();
  };

  readonly #interrupt = (): void => {
    this.#quit = true;
    this.#wake?.();
  };

  readonly #resize = (): void => {
    this.#painted = [];
    this.redraw();
  };
}
