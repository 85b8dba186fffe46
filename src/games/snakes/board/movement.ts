// How one token moves. The rules and the solver both build on this, so they cannot disagree.
import type { Board, Jump } from "./board.ts";

/** Where a roll leaves a token before any jump, or null if the roll is lost. */
export function landing({ squares, rules }: Board, from: number, total: number): number | null {
  const reached = from + total;
  if (reached <= squares) return reached;
  if (rules.finish === "bounce") return squares - (reached - squares);
  return rules.finish === "pass" ? squares : null;
}

/** Where the snake or ladder that starts on a square leads, or the square itself. */
export function afterJump({ snakes, ladders }: Board, square: number): number {
  const startsHere = (jump: Jump) => jump[0] === square;
  return (snakes.find(startsHere) ?? ladders.find(startsHere))?.[1] ?? square;
}

export function rollsAgain({ rules }: Board, dice: readonly number[]): boolean {
  return rules.again && (rules.dice === 1 ? dice[0] === 6 : dice[0] === dice[1]);
}

export function sum(dice: readonly number[]): number {
  return dice.reduce((total, die) => total + die, 0);
}
