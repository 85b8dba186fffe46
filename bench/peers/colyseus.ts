// Colyseus, in memory, played through its own client.
import { Client, type Room } from "colyseus.js";
import type { Contender } from "../load.ts";
import { built, startServer } from "../server.ts";

function playerIn(room: Room) {
  let awaited: { moves: number; resolve(): void } | undefined;
  room.onMessage("step", ({ moves }: { moves: number }) => moves === awaited?.moves && awaited.resolve());
  const hear = (moves: number) =>
    new Promise<void>((resolve) => {
      awaited = { moves, resolve };
    });
  return { room, hear };
}

export const colyseus: Contender = {
  start: () => startServer([built("peers/colyseus-server.ts")]),
  async seat(url) {
    const client = new Client(url);
    let mover = playerIn(await client.create("snakes"));
    let rival = playerIn(await client.joinById(mover.room.roomId));
    let moves = 0;
    return {
      async move() {
        mover.room.send("roll");
        await rival.hear(++moves);
        [mover, rival] = [rival, mover];
      },
      leave() {
        for (const { room } of [mover, rival]) room.leave();
      },
    };
  },
};
