// Boards made to last a chosen time, by hill climbing: move a jump, and keep the change if it comes closer.

import { ok, type Result } from "../../../engine/result.ts";
import type { Draw } from "../../../engine/rules.ts";
import { chainOf, trapsOf } from "../analysis/markov-chain.ts";
import { raceOf, TURNS_A_MINUTE } from "../analysis/race.ts";
import { type Effort, soloRunOf } from "../analysis/solo.ts";
import { type Board, cellOf, type Jump, jumpsOf, span, withJumps } from "../board/board.ts";
import { type BoardPlan, generateBoard, isWinnableWithAnswers, type PlanProblem } from "./generator.ts";
import { awkwardness, isLevel } from "./legibility.ts";
import { Traffic } from "./traffic.ts";

const TOLERANCE = 0.05;
/** The search goes a little closer than it must, since it measures boards roughly. */
const AIM = 0.04;
const rough: Effort = { error: 1e-4, turns: 200 };
const MAX_TRIES = 1000;
/** How many candidates are drawn for a moved jump. The one that reads best is taken. */
const CANDIDATES = 12;

export interface Length {
  minutes: number;
  players: number;
}

export interface TimedBoard {
  board: Board;
  /** Its mean match. */
  minutes: number;
  /** False when this is only the nearest board found. */
  reached: boolean;
}

/** Swaps are left out of the measure. Awaits `pause` between tries, so that a server can attend to others meanwhile. */
export async function generateToLength(
  plan: BoardPlan,
  { minutes, players }: Length,
  random: Draw,
  pause: () => Promise<void>,
): Promise<Result<TimedBoard, PlanProblem>> {
  const first = generateBoard(plan, random);
  if (!first.ok) return first;
  const miss = (found: number) => Math.abs(found / minutes - 1);
  let best = { board: first.value, minutes: minutesOf(first.value, players) };

  const tries = plan.snakes + plan.ladders > 0 ? MAX_TRIES : 0;
  for (let tried = 0; tried < tries && miss(best.minutes) > AIM; tried++) {
    await pause();
    const board = vary(best.board, random);
    const found = board ? minutesOf(board, players, rough) : Infinity;
    if (board && miss(found) < miss(best.minutes) && isWinnableWithAnswers(plan, board))
      best = { board, minutes: found };
  }
  return ok({ ...best, reached: miss(best.minutes) <= TOLERANCE });
}

/** Infinite for a board with traps, or one that is too slow to measure, so that it is never preferred. */
function minutesOf(board: Board, players: number, effort?: Effort): number {
  const chain = chainOf(board);
  const run = trapsOf(chain).length === 0 && soloRunOf(chain, board.squares, board.rules.start, effort);
  return run ? raceOf(span(1, players).map(() => run)).meanTurns / TURNS_A_MINUTE : Infinity;
}

/** Lifts a jump and lays it elsewhere. At times it lifts two, since on a full board one has nowhere else to go. */
function vary(board: Board, random: Draw): Board | null {
  const jumps = jumpsOf(board);
  const lifted = span(1, Math.min(random(2), jumps.length)).flatMap(() => jumps.splice(random(jumps.length) - 1, 1));
  for (const [from, to] of lifted) {
    const ends = freeEnds(jumps, board.squares, random);
    if (!ends) return null;
    const [top, bottom] = ends;
    jumps.push(from > to ? [top, bottom] : [bottom, top]);
  }
  return withJumps(board, jumps);
}

/** Two free squares in different rows, the upper one first. */
function freeEnds(jumps: readonly Jump[], squares: number, random: Draw): Jump | undefined {
  const taken = new Set(jumps.flat());
  const free = span(2, squares - 1).filter((square) => !taken.has(square));
  const anyFree = () => free[random(free.length) - 1] ?? 0;
  const traffic = new Traffic(squares);
  for (const jump of jumps) traffic.add(jump);

  const candidates = span(1, CANDIDATES)
    .map(() => [anyFree(), anyFree()])
    .map((ends): Jump => [Math.max(...ends), Math.min(...ends)])
    .filter((jump) => !isLevel(squares, jump));
  // Traffic counts by the row climbed, or the shortest jump would always win.
  const rise = ([top, bottom]: Jump) => cellOf(squares, top).row - cellOf(squares, bottom).row;
  const costs = candidates.map((jump) => awkwardness(squares, jump) + traffic.along(jump) / rise(jump));
  return candidates[costs.indexOf(Math.min(...costs))];
}
