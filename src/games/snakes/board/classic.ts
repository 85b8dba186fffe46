import type { Board } from "./board.ts";

/** The layout of the well-known boxed game. It has no name here, so that each language can give it one. */
// biome-ignore format: one jump a line would hide the board
export const classic: Board = {
  format: 1,
  squares: 100,
  snakes: [[16, 6], [47, 26], [49, 11], [56, 53], [62, 19], [64, 60], [87, 24], [93, 73], [95, 75], [98, 78]],
  ladders: [[1, 38], [4, 14], [9, 31], [21, 42], [28, 84], [36, 44], [51, 67], [71, 91], [80, 100]],
  rules: { dice: 1, start: 0, finish: "stay", again: false, swap: false },
};
