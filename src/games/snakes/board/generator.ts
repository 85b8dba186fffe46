import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { Draw } from "../../../engine/rules.ts";
import { type Board, type HouseRules, type Jump, jumpLimit, span, withJumps } from "./board.ts";
import { chainOf, meanTurns, trapsOf } from "./chain.ts";
import { trapsEitherWay } from "./check.ts";
import { awkwardness, isLevel } from "./legibility.ts";
import { Traffic } from "./traffic.ts";

/** The most turns that a lone token may need, on average, on a generated board. */
const MAX_MEAN_TURNS = 80;

export interface Plan {
  squares: number;
  snakes: number;
  ladders: number;
  rules: HouseRules;
  /** Whether answers will decide the jumps, so that the board must be winnable whichever way each one goes. */
  eitherWay?: boolean;
}

export type PlanProblem =
  { code: "too_many_jumps"; limit: number } | { code: "dead_end" | "dead_end_either_way"; square: number };

/** Two dice cannot roll the 1 that the last square but one needs, when an excess roll is lost. */
function hasDeadEnd({ dice, finish }: HouseRules): boolean {
  return dice === 2 && finish === "stay";
}

export function planProblem({ squares, snakes, ladders, rules, eitherWay }: Plan): PlanProblem | null {
  if (snakes + ladders > jumpLimit(squares)) return { code: "too_many_jumps", limit: jumpLimit(squares) };
  if (!hasDeadEnd(rules)) return null;
  if (eitherWay) return { code: "dead_end_either_way", square: squares - 1 };
  return snakes === 0 ? { code: "dead_end", square: squares - 1 } : null;
}

/** A random board with exactly the planned counts. Its snakes are drawn shorter and shorter until it ends in time. */
export function generateBoard(plan: Plan, random: Draw): Result<Board, PlanProblem> {
  const problem = planProblem(plan);
  if (problem) return refuse(problem);
  const { squares, rules } = plan;
  const roomy = Math.max(plan.snakes, plan.ladders) <= squares * 0.15;

  for (let attempt = 0; ; attempt++) {
    // As a last resort for a board full of snakes, each one just reaches the next free square.
    const steep = attempt < (roomy ? 500 : 6);
    const reach = steep ? Math.ceil(squares * 0.45 * (roomy ? 0.8 : 0.65) ** attempt) : 1;
    const jumps = layJumps(plan, reach, steep, random);
    const board = withJumps({ format: 1, squares, snakes: [], ladders: [], rules }, jumps);
    const level = jumps.some((jump) => isLevel(squares, jump));
    if (!(roomy && steep && level) && endsInTime(board) && bearsAnswers(plan, board)) return ok(board);
  }
}

/** A board with no traps can still have some when answers decide its jumps. */
export function bearsAnswers({ eitherWay }: Plan, board: Board): boolean {
  return !eitherWay || trapsEitherWay(board).length === 0;
}

function endsInTime(board: Board): boolean {
  const chain = chainOf(board);
  return trapsOf(chain).length === 0 && meanTurns(chain, board.rules.start) <= MAX_MEAN_TURNS;
}

/** Works down the board. Each jump's upper end comes from the next band of squares, and keeps clear of the others. */
function layJumps(plan: Plan, snakeReach: number, steep: boolean, random: Draw): Jump[] {
  const { squares } = plan;
  const side = Math.sqrt(squares);
  const traffic = new Traffic(squares);
  const jumps: Jump[] = [];
  let free = span(2, squares - 1).reverse();
  let { snakes } = plan;

  for (let left = plan.snakes + plan.ladders; left > 0; left--) {
    const deadEnd = jumps.length === 0 && hasDeadEnd(plan.rules);
    const spare = free.length - 2 * left;
    const band = deadEnd ? 1 : 1 + Math.max(0, Math.floor((1.6 * (spare - side / 2)) / (left + 1)));
    const top = cheapest(free.slice(0, band), (square) => traffic.along([square, square]) + random(100) / 200);
    free = free.filter((square) => square < top);

    const isSnake = deadEnd || random(left) <= snakes;
    const reach = isSnake ? snakeReach : Math.ceil(squares * 0.4);
    const wanted = reach - random(Math.max(1, reach - side)) + 1;
    const miss = (bottom: number) => Math.abs(top - bottom - wanted) / 6;
    const near = free.toSorted((a, b) => miss(a) - miss(b)).slice(0, steep || !isSnake ? 2 * side : 1);
    const bottom = cheapest(near, (end) => miss(end) + awkwardness(squares, [top, end]) + traffic.along([top, end]));
    free = free.filter((square) => square !== bottom);

    traffic.add([top, bottom]);
    jumps.push(isSnake ? [top, bottom] : [bottom, top]);
    if (isSnake) snakes--;
  }
  return jumps;
}

function cheapest(squares: readonly number[], costOf: (square: number) => number): number {
  const costs = squares.map(costOf);
  return squares[costs.indexOf(Math.min(...costs))] ?? 0;
}
