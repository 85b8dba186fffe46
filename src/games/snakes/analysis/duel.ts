// Two tokens that swap: a Markov chain whose states are pairs, the mover's square and the rival's.
import type { Board } from "../board/board.ts";
import type { Chain } from "./markov-chain.ts";
import type { Forecast } from "./race.ts";

/** How many outcomes may be weighed in all: about half a second of work. */
const MAX_WORK = 50_000_000;
const CHANCE_ERROR = 1e-9;
const TURNS_ERROR = 1e-10;
/** Under-relaxation. Each side's chance is 1 less the other's, so they oscillate unless each goes only part of the way. */
const DAMPING = 0.85;

/** By pair of squares, the mover's chance of winning and the turns that are left on average. */
interface Estimates {
  wins: Float64Array;
  turns: Float64Array;
}

/** Too large for Gaussian elimination, so solved by Gauss–Seidel iteration. Null if it does not converge in time. */
export function duelOf(board: Board, chain: Chain, mover: number, rival: number): Forecast | null {
  const pairs = board.squares ** 2;
  const estimates = { wins: new Float64Array(pairs).fill(0.5), turns: new Float64Array(pairs) };
  const asked = mover * board.squares + rival;
  let before = { turns: 0, step: 0, meanTurns: 0 };

  const sweepWork = chain.size * [...chain.values()].flat().length;
  for (let work = 0; work < MAX_WORK; work += sweepWork) {
    const change = sweep(board, chain, estimates);
    const turns = estimates.turns[asked] ?? 0;
    // Aitken extrapolation: the estimate grows by steps that shrink at a steady rate, so the rest is a geometric series.
    const step = turns - before.turns;
    const meanTurns = step < before.step ? turns + step ** 2 / (before.step - step) : turns;
    if (change < CHANCE_ERROR && Math.abs(meanTurns - before.meanTurns) < TURNS_ERROR * meanTurns) {
      const wins = estimates.wins[asked] ?? 0;
      return { meanTurns, winChance: [wins, 1 - wins] };
    }
    before = { turns, step, meanTurns };
  }
  return null;
}

/** Works out each pair from those it leads to, and returns the largest change in a chance. */
function sweep({ squares, rules }: Board, chain: Chain, { wins, turns }: Estimates): number {
  // Most rolls go up, so going down finds most of what it needs already worked out.
  const downwards = [...chain.keys()].sort((a, b) => b - a);
  let change = 0;
  for (const mover of downwards) {
    const outcomes = chain.get(mover) ?? [];
    for (const rival of downwards) {
      if (rival === mover && rival !== rules.start) continue;
      let win = 0;
      let left = 0;
      for (const { to, chance, endsTurn } of outcomes) {
        const rivalTo = to === rival && to !== rules.start ? mover : rival;
        if (to === squares) {
          win += chance;
          left += chance;
        } else if (endsTurn) {
          win += chance * (1 - (wins[rivalTo * squares + to] ?? 0));
          left += chance * (1 + (turns[rivalTo * squares + to] ?? 0));
        } else {
          win += chance * (wins[to * squares + rivalTo] ?? 0);
          left += chance * (turns[to * squares + rivalTo] ?? 0);
        }
      }
      const pair = mover * squares + rival;
      const old = wins[pair] ?? 0;
      change = Math.max(change, Math.abs(win - old));
      wins[pair] = old + DAMPING * (win - old);
      turns[pair] = left;
    }
  }
  return change;
}
