// The product as it is shipped, played through its API and its socket.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Table, Update } from "../src/tables/model/table.ts";
import { board } from "./board.ts";
import type { Contender, Pair } from "./load.ts";
import { built, startServer } from "./server.ts";
import { Wire } from "./wire.ts";

const folder = mkdtempSync(join(tmpdir(), "ludoteca-bench-"));
process.once("exit", () => rmSync(folder, { recursive: true, force: true }));

export const newFile = () => join(mkdtempSync(join(folder, "run-")), "ludoteca.db");

interface Variant {
  db?: string;
  options?: object;
  nodeFlags?: readonly string[];
}

/** The limits per address are lifted, as all the load comes from one. They count tables, and never moves. */
export function ludoteca({ db, options = { board }, nodeFlags = [] }: Variant = {}): Contender {
  const serve = [join(import.meta.dirname, "../dist/cli.cjs"), "serve", "--port", "0", "--no-rate-limit"];
  return {
    start: () => startServer([...nodeFlags, ...serve, "--host", "127.0.0.1", "--db", db ?? newFile()]),
    seat: (url) => seat(`${url}/api/v1/tables`, options),
  };
}

export const ceiling: Contender = {
  ...ludoteca(),
  start: () => startServer([built("ceiling-server.ts"), newFile()]),
};

/** Through `node:http`, since `fetch` would make the load slower than the server. */
async function call(method: string, url: string, body: object, token = ""): Promise<{ token: string; table: Table }> {
  const sent = request(url, { method, headers: { authorization: `Bearer ${token}` } }).end(JSON.stringify(body));
  const [response] = await once(sent, "response");
  const answer = await text(response);
  if (response.statusCode >= 300) throw new Error(`${method} ${url}: ${answer}`);
  return JSON.parse(answer);
}

async function seat(api: string, options: object): Promise<Pair> {
  const { token, table } = await call("POST", api, { game: "snakes", options });
  const url = `${api}/${table.code}`;
  await call("PATCH", url, { seats: { 1: "open" } }, token);
  const guest = await call("POST", `${url}/seats`, { name: "Luis" });
  let { version, match, tickets } = guest.table;
  const players = [new Player(url, token, version), new Player(url, guest.token, version)] as const;
  await Promise.all(players.map((player) => player.hear(version)));

  return {
    async move() {
      if (!tickets.some(Boolean)) {
        await call("POST", `${url}/rematch`, { match: match++ }, token);
        tickets = await players[0].hear(++version);
      }
      const seat = tickets[0] ? 0 : 1;
      players[seat].wire.send(JSON.stringify({ seat, ticket: tickets[seat], move: { type: "roll" } }));
      tickets = await players[seat ? 0 : 1].hear(++version);
    },
    leave() {
      for (const { wire } of players) wire.close();
    },
  };
}

class Player {
  readonly wire: Wire;
  #last = "";
  #heard?: (value: unknown) => void;
  /** The server sends one message for each version, and the load reads only those that it waits for. */
  #version: number;

  constructor(url: string, token: string, firstVersion: number) {
    this.#version = firstVersion - 1;
    this.wire = new Wire(new URL(`${url}/live`), token, (message) => {
      if (message.startsWith('{"type":"error"')) throw new Error(message);
      this.#last = message;
      this.#version++;
      this.#heard?.(message);
    });
  }

  /** Waits for a version, and gives its tickets. */
  async hear(version: number): Promise<Table["tickets"]> {
    while (this.#version < version) {
      await new Promise((heard) => {
        this.#heard = heard;
      });
    }
    this.#heard = undefined;
    const update: Update = JSON.parse(this.#last);
    const [told, { tickets }] = update.type === "table" ? [update.table, update.table] : [update.step, update];
    if (told.version !== version) throw new Error(`Version ${version} was due: ${this.#last}`);
    return tickets;
  }
}
