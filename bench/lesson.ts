// One class of the school's benchmark: what its teacher's, its projector's and its pupils' browsers ask of the server.
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { WebSocket } from "ws";
import { REFRESH_MS } from "../src/classroom/pages/refresh.ts";
import { Browser, type Player, type Tally } from "./browser.ts";

/** The time that a class takes to come in. */
const GATHERING_MS = 6000;
const EXPORTS = ["/alumnos.csv", "/preguntas.csv", "/resultados.xlsx"];
const PUPILS_PER_TYPO = 10;
const TRIES_PER_TYPO = 3;

interface Size {
  pupils: number;
  questions: number;
  /** Characters added to each question and to each of its two options. */
  padding: number;
  moveEveryMs: number;
}

export class Lesson {
  readonly #size: Size;
  readonly #tally: Tally;
  readonly #teacher: Browser;
  readonly #pupils: Browser[];
  #link = "";
  #path = "";
  #over = false;
  #seated: Promise<Player>[] = [];
  /** What goes on until the lesson is over. */
  readonly #loops: Promise<unknown>[] = [];
  /** The ways to leave the projector and the results. */
  readonly #livePages: (() => Promise<unknown>)[] = [];

  constructor(url: string, size: Size, tally: Tally) {
    this.#size = size;
    this.#tally = tally;
    this.#teacher = new Browser(url, tally);
    this.#pupils = Array.from({ length: size.pupils }, () => new Browser(url, tally));
  }

  async open(): Promise<void> {
    const padded = (text: string) => text.padEnd(this.#size.padding, " y otra");
    const row = (number: number) => ["Pregunta", "Sí", "No"].map((text) => padded(`${text} ${number}`)).join(";");
    const rows = Array.from({ length: this.#size.questions }, (_, number) => row(number));
    const form = new FormData();
    form.set("archivo", new Blob([["Pregunta;Correcta;Incorrecta 1", ...rows].join("\n")]), "preguntas.csv");
    this.#link = (await this.#teacher.ask("/clase", form)).location;
    this.#path = this.#link.replace(/\/docente.*/, "");
    await this.#teacher.ask(this.#link);
    await this.#teacher.ask(this.#teachers("/abrir"), "minutos=30&preguntar=all");
    this.#livePages.push(await this.#teacher.follow(`${this.#path}/pizarra`));
  }

  /** Some pupils first mistype the code, each in a way of their own, and reload the page that says so. */
  async gather(): Promise<void> {
    for (const [number, pupil] of this.#pupils.entries()) {
      await setTimeout(GATHERING_MS / this.#pupils.length);
      const tries = number % PUPILS_PER_TYPO === 0 ? TRIES_PER_TYPO : 0;
      for (let tried = 0; tried < tries; tried++) await pupil.ask(`${this.#path.slice(0, -3)}${100 + number}`);
      const { location } = await pupil.ask("/mesa", `codigo=${this.#path.slice(-6)}`);
      await pupil.ask(location);
      await pupil.ask(location, `nombre=Alumno ${number}`);
      this.#seated.push(pupil.refresh(location, REFRESH_MS.pupil, () => this.#over).then((table) => pupil.sit(table)));
    }
  }

  async start(): Promise<void> {
    await this.#teacher.ask(`${this.#path}/pizarra/empezar`, "");
    const players = await Promise.all(this.#seated);
    const codes = new Set(players.map(({ table }) => table.code));
    for (const code of codes) this.#loops.push(this.#play(players.filter(({ table }) => table.code === code)));
    this.#livePages.push(await this.#teacher.follow(this.#link));
  }

  async end(): Promise<void> {
    await this.#leave(this.#teacher.ask(this.#teachers("/terminar"), ""));
    const players = await Promise.all(this.#seated);
    await Promise.all(players.map(({ table }, index) => this.#pupils[index]?.ask(`/mesa/${table.code}/final`)));
    await this.#teacher.ask(`${this.#path}/pizarra`);
    for (const page of EXPORTS) await this.#teacher.ask(this.#teachers(page));
  }

  delete(): Promise<void> {
    return this.#leave(this.#teacher.ask(this.#teachers("/borrar"), ""));
  }

  async #leave(lastRequest: Promise<unknown>): Promise<void> {
    await lastRequest;
    this.#over = true;
    for (const { socket } of await Promise.all(this.#seated)) socket.close();
    await Promise.all([...this.#loops, ...this.#livePages.map((leave) => leave())]);
  }

  async #play(players: readonly Player[]): Promise<void> {
    await setTimeout(Math.random() * this.#size.moveEveryMs);
    for (;;) {
      const mover = players.find(({ table, seat }) => table.tickets[seat]);
      const rival = players.find((player) => player !== mover);
      if (!mover || !rival || rival.socket.readyState !== WebSocket.OPEN) return;
      const { socket, table, seat } = mover;
      const move = table.state.question ? { type: "answer", option: Math.round(Math.random()) } : { type: "roll" };
      const sent = performance.now();
      socket.send(JSON.stringify({ seat, ticket: table.tickets[seat], move }));
      if (await hearsNext(rival.socket)) this.#tally.waits.push(performance.now() - sent);
      await setTimeout(this.#size.moveEveryMs);
    }
  }

  #teachers(page: string): string {
    return this.#link.replace("?", `${page}?`);
  }
}

/** Whether a socket's next event is a message, rather than its closing. */
async function hearsNext(socket: WebSocket): Promise<boolean> {
  const waiting = new AbortController();
  const next = (event: string) => once(socket, event, { signal: waiting.signal }).then(() => event);
  const first = await Promise.race([next("message"), next("close")]);
  waiting.abort();
  return first === "message";
}
