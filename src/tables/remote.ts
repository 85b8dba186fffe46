import Socket from "partysocket/ws";
import type { Lang } from "../i18n/language.ts";
import { Connection } from "./connection.ts";
import type { Action, Arrangement, Scene, Update } from "./table.ts";

/** The close code of a socket whose table is not, or no longer, open to it. Trying again is useless. */
export const SHUT_OUT = 4404;

const HEARTBEAT_MS = 10_000;
const RETRY_MS = 1000;

export interface Remote {
  /** The table's address in the API, with any query that each call must carry. */
  url: URL;
  lang: Lang;
  /** What to say when a call cannot reach the server. */
  offline: string;
  headers?: Record<string, string>;
  /** The WebSocket class, where there is no global one. */
  WebSocket?: unknown;
}

type Failure = { code: string; message: string };
type Message = Update | { type: "error"; error: Failure; ticket?: string } | { type: "pong" };

/** A table on a server. It reconnects by itself, and sends a move again until it knows what became of it. */
export class RemoteConnection extends Connection {
  readonly #remote: Remote;
  readonly #socket: Socket;
  readonly #heartbeat: ReturnType<typeof setInterval>;
  #heard = true;
  #pending?: { seat: number; ticket: string | null; move: unknown; settle(reason: string | null): void };

  constructor(scene: Scene, remote: Remote) {
    super(scene);
    this.#remote = remote;
    this.#socket = new Socket(this.#address("/live").replace(/^http/, "ws"), [], {
      WebSocket: remote.WebSocket,
      minReconnectionDelay: 300 + Math.random() * 700,
      maxReconnectionDelay: 5000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.addEventListener("message", ({ data }) => this.#hear(JSON.parse(data)));
    this.#socket.addEventListener("close", ({ code }) => (code === SHUT_OUT ? this.close() : this.#lose()));
    this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  }

  act(action: Action): Promise<string | null> {
    if (action.type === "rematch") return this.#call("POST", "/rematch", { match: this.scene.table.match });
    return new Promise((settle) => {
      const { seat, move, ticket = this.scene.table.tickets[seat] ?? null } = action;
      this.#pending = { seat, move, ticket, settle };
      if (this.link === "closed") this.#settle(null);
      else this.#sendPending();
    });
  }

  arrange(arrangement: Arrangement): Promise<string | null> {
    return this.#call("PATCH", "", arrangement);
  }

  close(): void {
    if (this.link === "closed") return;
    clearInterval(this.#heartbeat);
    this.setLink("closed");
    this.#socket.close();
    this.#settle(null);
  }

  #hear(message: Message): void {
    this.#heard = true;
    if (message.type === "pong") return;
    if (message.type === "error") {
      if (message.ticket === undefined) this.trouble = message.error.message;
      else if (message.error.code === "unavailable") setTimeout(() => this.#sendPending(), RETRY_MS);
      else if (message.ticket === this.#pending?.ticket) this.#settle(message.error.message);
      return;
    }
    this.trouble = undefined;
    const reconnected = this.link !== "live";
    this.receive(message);
    const pending = this.#pending;
    if (!pending || (message.type === "step" && message.more)) return;
    if (this.scene.table.tickets[pending.seat] !== pending.ticket) this.#settle(null);
    else if (reconnected) this.#sendPending();
  }

  #sendPending(): void {
    if (!this.#pending || this.link !== "live") return;
    const { seat, ticket, move } = this.#pending;
    if (ticket === null) this.#settle(null);
    else this.#socket.send(JSON.stringify({ seat, ticket, move }));
  }

  #settle(reason: string | null): void {
    this.#pending?.settle(reason);
    this.#pending = undefined;
  }

  /** A refused socket does not say why, so a plain call asks whether the table is still there. */
  async #lose(): Promise<void> {
    if (this.link === "closed") return;
    this.setLink("lost");
    const answer = await fetch(this.#address(""), { method: "HEAD", headers: this.#remote.headers }).catch(() => null);
    if (answer?.status === 404) this.close();
  }

  /** A phone that slept holds a socket that looks open and is not. Only silence gives it away. */
  #beat(): void {
    if (this.link !== "live") return;
    if (this.#heard) this.#socket.send('{"type":"ping"}');
    else this.#socket.reconnect();
    this.#heard = false;
  }

  async #call(method: string, path: string, body: unknown): Promise<string | null> {
    try {
      const headers = { ...this.#remote.headers, "content-type": "application/json" };
      const response = await fetch(this.#address(path), { method, headers, body: JSON.stringify(body) });
      const answer: { error?: Failure; version: number } = await response.json();
      if (answer.error) return answer.error.message;
      await this.until(({ table }) => table.version >= answer.version);
      return null;
    } catch {
      return this.#remote.offline;
    }
  }

  #address(path: string): string {
    const url = new URL(this.#remote.url);
    url.pathname += path;
    url.searchParams.set("lang", this.#remote.lang);
    return url.href;
  }
}
