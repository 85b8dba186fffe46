import type { Game } from "boardgame.io";
import { squareAfter } from "./snakes.ts";

export const game: Game<{ positions: number[]; dice: number[] }> = {
  name: "snakes",
  disableUndo: true,
  setup: () => ({ positions: [1, 1], dice: [] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: {
      client: false,
      move({ G, ctx, random }) {
        G.dice = random.D6(2);
        G.positions[ctx.playOrderPos] = squareAfter(G.positions[ctx.playOrderPos] ?? 1, G.dice);
      },
    },
  },
};
