import { board } from "../board.ts";

const jumps = new Map([...board.snakes, ...board.ladders]);

/** The peers' game: two dice, a bounce and jumps. A winner simply starts again. */
export function squareAfter(from: number, dice: readonly number[]): number {
  const reached = dice.reduce((sum, die) => sum + die, from);
  const landed = reached > 100 ? 200 - reached : reached;
  return landed === 100 ? 1 : (jumps.get(landed) ?? landed);
}
