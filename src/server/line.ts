// One client's WebSocket, with many others being served at the same time.
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { frameOf } from "./frame.ts";

/** A client with this much still to read is dropped. It gets the present state when it comes back. */
const MAX_UNREAD_BYTES = 512 * 1024;

/**
 * Gathers jobs, and runs them back to back. System calls leave the processor's caches cold, so a busy server
 * saves a fifth of its time by first reading all its sockets, then deciding all the moves, and then writing.
 */
function inARow(schedule: (run: () => void) => void): (job: () => void) => void {
  const jobs: (() => void)[] = [];
  const run = () => {
    for (const job of jobs.splice(0)) job();
  };
  return (job) => {
    if (jobs.length === 0) schedule(run);
    jobs.push(job);
  };
}

const afterReading = inARow(setImmediate);
const afterDeciding = inARow(process.nextTick);

/** A step goes to each of a table's sockets in a row, and is encoded for the first. */
let last = { message: {}, frame: frameOf("{}") };

export class Line {
  readonly #socket: WebSocket;
  readonly #stream: Duplex;

  constructor(socket: WebSocket, stream: Duplex) {
    this.#socket = socket;
    this.#stream = stream;
  }

  listen(hear: (data: Buffer) => void, closed: () => void): void {
    this.#socket.on("message", (data: Buffer) => afterReading(() => hear(data))).on("close", closed);
  }

  send(message: object): void {
    if (message !== last.message) last = { message, frame: frameOf(JSON.stringify(message)) };
    const { frame } = last;
    afterDeciding(() => {
      if (this.#stream.writableLength > MAX_UNREAD_BYTES) this.#socket.terminate();
      if (this.#socket.readyState === this.#socket.OPEN) this.#stream.write(frame);
    });
  }

  close(code: number): void {
    afterDeciding(() => this.#socket.close(code));
  }
}
