// Tables of dice whose players roll without a pause, come back when cut off, and remember all that they saw.
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { storeAt } from "../support/logs.ts";
import { createTable, program, roll, seatGuest } from "../support/site.ts";

const RETRY_MS = 50;

class Player {
  /** The seat, time and roll of each step heard, by version. */
  readonly seen = new Map<number, string>();
  readonly tickets = new Set<string>();
  /** Messages that skipped or repeated a version. */
  readonly disorder: string[] = [];
  connections = 0;
  version = 0;
  resting = false;
  #table?: { match: number; tickets: (string | null)[]; winners: number[] | null };
  #lastMove?: string;
  #socket?: WebSocket;
  readonly #retry = setInterval(() => this.#persist(), RETRY_MS);
  readonly #place: { urls: string[]; code: string; seat: number; token?: string };

  constructor(place: { urls: string[]; code: string; seat: number; token?: string }) {
    this.#place = place;
    onTestFinished(() => {
      clearInterval(this.#retry);
      this.#socket?.terminate();
    });
  }

  /** Each new connection goes to the next server, as behind a balancer. */
  get #url(): string {
    const { urls, seat } = this.#place;
    return urls[(seat + this.connections - 1) % urls.length];
  }

  #persist(): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#act();
    if (this.#socket && this.#socket.readyState !== WebSocket.CLOSED) return;
    this.connections++;
    this.#table = undefined;
    const headers = { authorization: `Bearer ${this.#place.token}` };
    this.#socket = new WebSocket(`${this.#url}/api/v1/tables/${this.#place.code}/live`, { headers });
    this.#socket.on("error", () => {}).on("message", (data) => this.#hear(JSON.parse(`${data}`)));
  }

  #hear(message): void {
    if (message.type === "error") return;
    const { version, seat, at, events } = message.step ?? message.table;
    if (this.#table ? version !== this.version + 1 : version < this.version) {
      this.disorder.push(`${version} after ${this.version}`);
    }
    // The last move is sent again after every cut, whether or not it counted.
    if (!this.#table && this.#lastMove) this.#socket?.send(this.#lastMove);
    if (message.step) this.seen.set(version, `${seat} ${at} ${events[0].value}`);
    this.version = version;
    this.#table = message.table ?? { ...this.#table, ...message };
    if (seat !== 1 - this.#place.seat || message.winners) this.#act();
  }

  #act(): void {
    const { seat, code, token } = this.#place;
    const table = this.#table;
    if (!table || this.resting) return;
    const ticket = table.tickets[seat];
    if (ticket) {
      this.tickets.add(ticket);
      this.#lastMove = JSON.stringify(roll(table, seat));
      this.#socket?.send(this.#lastMove);
    } else if (table.winners && seat === 0) {
      program(this.#url, token)
        .call("POST", `/${code}/rematch`, { match: table.match })
        .catch(() => {});
    }
  }
}

/** A table's two players start on different servers, if there are two. */
export async function gather(urls: string[], count: number) {
  const tables = await Promise.all(
    Array.from({ length: count }, async () => {
      const { host, code, path } = await createTable(urls[0], "dice");
      await host.call("PATCH", path, { seats: { 1: "open" } });
      const guest = await seatGuest(urls[0], code);
      return { code, pair: [host, guest].map(({ token }, seat) => new Player({ urls, code, seat, token })) };
    }),
  );
  const players = tables.flatMap(({ pair }) => pair);

  return {
    players,

    /** Waits until every player has heard more than a whole match. */
    async playsOn(): Promise<void> {
      const goals = players.map(({ seen }) => seen.size + 12);
      await expect.poll(() => players.filter(({ seen }, index) => seen.size < goals[index]).length).toBe(0);
    },

    /** Stops play, and holds the log against what the players sent and saw. Gives the number of moves. */
    async audit(db: string): Promise<number> {
      for (const player of players) player.resting = true;
      const store = await storeAt(db);
      let total = 0;
      for (const { code, pair } of tables) {
        const seen = pair.flatMap((player) => [...player.seen]);
        const log = (await store.logs.read(code, 0)).map((row) => ({ ...row, ...JSON.parse(row.body) }));
        const moves = log.filter(({ type }) => type === "move");
        const stored = new Map(moves.map(({ version, seat, at, draws }) => [version, `${seat} ${at} ${draws[0]}`]));
        const lost = seen.filter(([version, step]) => stored.get(version) !== step);
        // A ticket counted twice would leave a seat with more moves than it ever quoted tickets.
        const doubled = pair.filter(
          ({ tickets }, seat) => moves.filter((one) => one.seat === seat).length > tickets.size,
        );
        const disorder = pair.flatMap((player) => player.disorder);
        expect({ lost, doubled, disorder }).toEqual({ lost: [], doubled: [], disorder: [] });
        expect(log.at(-1).version).toBe(log.length);
        total += moves.length;
      }
      return total;
    },
  };
}
