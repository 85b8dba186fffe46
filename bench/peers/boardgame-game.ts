import type { Game } from "boardgame.io";
import { roll, start, type Told } from "./snakes.ts";

export const game: Game<Told> = {
  name: "snakes",
  disableUndo: true,
  setup: start,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: { client: false, move: ({ G, ctx, random }) => roll(G.state, ctx.playOrderPos, (n) => random.Die(n)) },
  },
};
