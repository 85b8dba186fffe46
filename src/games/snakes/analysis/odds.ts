import type { Board } from "../board/board.ts";
import type { Standing } from "../rules/turn.ts";
import { duelOf } from "./duel.ts";
import { chainOf } from "./markov-chain.ts";
import { raceOf } from "./race.ts";
import { simulate } from "./simulation.ts";
import { soloRunOf } from "./solo.ts";

export interface SnakesOdds {
  /** By seat. */
  winChance: number[];
  exact: boolean;
  /** How far a simulated chance may be from the truth, 19 times in 20; 0 when exact. */
  margin: number;
}

/** Each seat's chance as things stand, or null if it would take too long to work out. Questions are left out. */
export function oddsOf(board: Board, { positions, turn }: Pick<Standing, "positions" | "turn">): SnakesOdds | null {
  if (positions.includes(board.squares)) return exactly(positions.map((square) => Number(square === board.squares)));
  const odds = oddsInOrder(board, rotate(positions, turn));
  return odds && { ...odds, winChance: rotate(odds.winChance, -turn) };
}

/** The odds of tokens that are given in order of play, the mover first. */
function oddsInOrder(board: Board, positions: readonly number[]): SnakesOdds | null {
  const chain = chainOf(board, positions);
  if (!board.rules.swap) {
    const runs = positions.map((square) => soloRunOf(chain, board.squares, square));
    return runs.every((run) => run !== null) ? exactly(raceOf(runs).winChance) : null;
  }
  if (positions.length === 2) {
    const [mover = 0, rival = 0] = positions;
    const duel = duelOf(board, chain, mover, rival);
    return duel && exactly(duel.winChance);
  }
  const simulation = simulate(board, chain, positions);
  return simulation && { winChance: simulation.winChance, exact: false, margin: simulation.margin.winChance };
}

function exactly(winChance: number[]): SnakesOdds {
  return { winChance, exact: true, margin: 0 };
}

function rotate(list: readonly number[], by: number): number[] {
  return [...list.slice(by), ...list.slice(0, by)];
}
