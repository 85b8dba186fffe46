import { randomInt } from "node:crypto";
import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { roll, start } from "./snakes.ts";

/** Each move is broadcast at once. The usual state patches would wait for a tick of 50 ms. */
class SnakesRoom extends Room {
  override maxClients = 2;
  #told = start();
  #moves = 0;

  override onCreate(): void {
    this.onMessage("roll", (client) => {
      const { state } = this.#told;
      if (client !== this.clients[state.turn]) return;
      this.#told = roll(state, state.turn, (n) => randomInt(1, n + 1));
      this.broadcast("step", { moves: ++this.#moves, ...this.#told });
    });
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("snakes", SnakesRoom);
await server.listen(0, "127.0.0.1");
const address = http.address();
if (typeof address === "object") console.log(`http://127.0.0.1:${address?.port}`);
