// The product as it is shipped, played through its API and its socket.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { WebSocket } from "ws";
import type { Table, Update } from "../src/tables/table.ts";
import { board } from "./board.ts";
import type { Contender, Pair } from "./load.ts";
import { startServer } from "./server.ts";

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
  start: () => startServer(["--import", "tsx", join(import.meta.dirname, "ceiling-server.ts"), newFile()]),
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
  const players = await Promise.all([connect(url, token), connect(url, guest.token)]);
  let { version, match, tickets } = guest.table;

  return {
    async move() {
      if (!tickets.some(Boolean)) {
        await call("POST", `${url}/rematch`, { match: match++ }, token);
        tickets = await players[0].hear(++version);
      }
      const [seat, rival] = tickets[0] ? ([0, 1] as const) : ([1, 0] as const);
      players[seat].socket.send(JSON.stringify({ seat, ticket: tickets[seat], move: { type: "roll" } }));
      tickets = await players[rival].hear(++version);
    },
    leave() {
      for (const { socket } of players) socket.terminate();
    },
  };
}

async function connect(url: string, token: string) {
  const socket = new WebSocket(`${url}/live`, { headers: { authorization: `Bearer ${token}` } });
  let last: Pick<Table, "version" | "tickets"> = { version: 0, tickets: [] };
  socket.on("message", (data) => {
    const update: Update | { type: "error" } = JSON.parse(`${data}`);
    if (update.type === "error") throw new Error(`${data}`);
    last = update.type === "table" ? update.table : { version: update.step.version, tickets: update.tickets };
  });
  /** Waits for a version, and gives its tickets. */
  async function hear(version: number) {
    while (last.version < version) await new Promise((heard) => socket.once("message", heard));
    return last.tickets;
  }
  await hear(1);
  return { socket, hear };
}
