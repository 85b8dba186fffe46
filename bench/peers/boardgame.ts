// boardgame.io with its in-memory store, played through its own client over a WebSocket.
import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import type { Contender } from "../load.ts";
import { built, startServer } from "../server.ts";
import { game } from "./boardgame-game.ts";

// The package's entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { Client }: typeof import("boardgame.io/dist/types/packages/client.js") = require("boardgame.io/client");
const { SocketIO }: typeof import("boardgame.io/dist/types/packages/multiplayer.js") =
  require("boardgame.io/multiplayer");

async function connect(server: string, matchID: string, playerID: string) {
  const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
  const client = Client({ game, multiplayer, matchID, playerID, debug: false });
  let heard = () => {};
  client.subscribe(() => heard());
  async function hear(stateID: number): Promise<void> {
    while ((client.store.getState()?._stateID ?? -1) < stateID) {
      await new Promise<void>((resolve) => {
        heard = resolve;
      });
    }
  }
  client.start();
  await hear(0);
  return { client, hear };
}

export const boardgame: Contender = {
  start: () => startServer([built("peers/boardgame-server.ts")]),
  async seat(url) {
    const match = randomUUID();
    let [mover, rival] = [await connect(url, match, "0"), await connect(url, match, "1")];
    let moves = 0;
    return {
      async move() {
        mover.client.moves.roll?.();
        await rival.hear(++moves);
        [mover, rival] = [rival, mover];
      },
      leave() {
        for (const { client } of [mover, rival]) client.stop();
      },
    };
  },
};
