import { Pacer } from "../tables/pacer.ts";
import { RemoteConnection } from "../tables/remote.ts";
import { mayMove, type Scene, type Step } from "../tables/table.ts";
import { matchMessages } from "../web/match-messages.ts";
import { readArrangement } from "../web/seats.tsx";
import { type Fields, type View, type ViewProps, withQuery } from "../web/view.ts";
import { playSounds } from "./sound.ts";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The table behind a page: its connection, the pace of its animations, and the presses that wait their turn. */
export class LiveTable {
  readonly pacer: Pacer;
  refused: ViewProps["refused"];
  readonly #view: View;
  readonly #first: ViewProps;
  readonly #redraw: () => void;
  readonly #connection: RemoteConnection;
  #everLive = false;
  #complaint: string | null = null;
  #presses = Promise.resolve();
  #waiting = 0;

  constructor(view: View, first: ViewProps, redraw: () => void) {
    const { scene, place, lang } = first;
    this.#view = view;
    this.#first = first;
    this.#redraw = redraw;
    this.refused = first.refused;
    this.pacer = new Pacer(scene, (step) => this.#begin(step), redraw);
    const url = new URL(withQuery(`/api/v1/tables/${scene.table.code}`, { partida: place.key }), location.href);
    this.#connection = new RemoteConnection(scene, { url, lang, offline: matchMessages[lang].lost });
    this.#connection.subscribe((next: Scene, step?: Step) => {
      // The server's own page says why the table is gone, and offers a way home.
      if (this.#connection.link === "closed") location.reload();
      this.#everLive ||= this.#connection.link === "live";
      this.pacer.add(next, step);
    });
  }

  /** False on a network that lets no socket through. The page's forms then work as they do with no script. */
  get live(): boolean {
    return this.#everLive || this.#connection.link === "connecting";
  }

  get notice(): string | undefined {
    const text = matchMessages[this.#first.lang];
    const { link, trouble } = this.#connection;
    return trouble ?? (link === "lost" && this.live ? text.lost : (this.#complaint ?? undefined));
  }

  /** Presses are played in order, each on the table as the one before it left it. */
  press(fields: Fields): void {
    this.pacer.finish();
    // With no connection nothing seems to happen, so more presses are impatience and not moves.
    if (this.#waiting > 0 && this.#connection.link === "lost") return;
    this.#waiting++;
    this.#presses = this.#presses.then(async () => {
      const message = await this.#play(fields);
      this.#waiting--;
      this.refused = message ? { fields, message } : undefined;
      this.#redraw();
    });
  }

  async arrange(fields: Fields): Promise<void> {
    const arrangement = readArrangement(fields, this.#connection.scene.table);
    this.#complaint = arrangement && (await this.#connection.arrange(arrangement));
    this.#redraw();
  }

  async #play(fields: Fields): Promise<string | null> {
    this.pacer.finish();
    const { scene } = this.#connection;
    const read = this.#view.read(fields, scene.table, this.#first.lang);
    if (!read.ok) return read.why;
    const action = read.value;
    const current =
      action.type === "move"
        ? mayMove(scene, action.seat) && (!action.ticket || scene.table.tickets.includes(action.ticket))
        : Number(fields.match) === scene.table.match;
    this.#complaint = current ? await this.#connection.act(action) : null;
    return null;
  }

  /** Sounds a step, and gives the time to animate it for. */
  #begin(step: Step): number {
    const animated = !reducedMotion.matches && !document.hidden;
    playSounds(this.#view.sounds(step));
    return animated ? this.#view.duration(step) : 0;
  }
}
