import { randomInt } from "node:crypto";
import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { squareAfter } from "./snakes.ts";

/** Each move is broadcast at once. The usual state patches would wait for a tick of 50 ms. */
class SnakesRoom extends Room {
  override maxClients = 2;
  readonly #positions = [1, 1];
  #moves = 0;

  override onCreate(): void {
    this.onMessage("roll", (client) => {
      const seat = this.#moves % 2;
      if (client !== this.clients[seat]) return;
      const dice = [randomInt(1, 7), randomInt(1, 7)];
      this.#positions[seat] = squareAfter(this.#positions[seat] ?? 1, dice);
      this.broadcast("step", { moves: ++this.#moves, seat, dice, positions: this.#positions });
    });
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("snakes", SnakesRoom);
await server.listen(0, "127.0.0.1");
const address = http.address();
if (typeof address === "object") console.log(`http://127.0.0.1:${address?.port}`);
