import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { Draw } from "../../../engine/rules.ts";
import { type Board, type Cell, cellOf, type HouseRules, type Jump, jumpLimit, span } from "./board.ts";
import { chainOf, meanTurns, trapsOf } from "./chain.ts";

/** The most turns that a lone token may need, on average, on a generated board. */
export const MAX_MEAN_TURNS = 80;

export interface Plan {
  squares: number;
  snakes: number;
  ladders: number;
  rules: HouseRules;
}

type Line = readonly [top: Cell, bottom: Cell];

export type PlanProblem = { code: "too_many_jumps"; limit: number } | { code: "dead_end"; square: number };

/** Two dice cannot roll the 1 that the last square but one needs, when an excess roll is lost. */
function hasDeadEnd({ dice, finish }: HouseRules): boolean {
  return dice === 2 && finish === "stay";
}

export function planProblem({ squares, snakes, ladders, rules }: Plan): PlanProblem | null {
  if (snakes + ladders > jumpLimit(squares)) return { code: "too_many_jumps", limit: jumpLimit(squares) };
  return hasDeadEnd(rules) && snakes === 0 ? { code: "dead_end", square: squares - 1 } : null;
}

/** A random board with exactly the planned counts. Its snakes are drawn shorter and shorter until it ends in time. */
export function generateBoard(plan: Plan, random: Draw): Result<Board, PlanProblem> {
  const problem = planProblem(plan);
  if (problem) return refuse(problem);
  const { squares, rules } = plan;
  const roomy = Math.max(plan.snakes, plan.ladders) <= squares * 0.15;

  for (let attempt = 0; ; attempt++) {
    const reach = Math.ceil(squares * 0.45 * (roomy ? 0.8 : 0.55) ** attempt);
    // Small boards with many snakes may have to let one lie along its row.
    const steep = attempt < (roomy ? 500 : 4);
    const jumps = layJumps(plan, reach, steep, random);
    const snakes = jumps.filter(([from, to]) => from > to);
    const ladders = jumps.filter(([from, to]) => from < to);
    const board: Board = { format: 1, squares, snakes, ladders, rules };
    const level = jumps.some(([from, to]) => cellOf(squares, from).row === cellOf(squares, to).row);
    if (!(roomy && steep && level) && endsInTime(board)) return ok(board);
  }
}

function endsInTime(board: Board): boolean {
  const chain = chainOf(board);
  return trapsOf(chain).length === 0 && meanTurns(chain, board.rules.start) <= MAX_MEAN_TURNS;
}

/** Walks down the board, spreading the jumps' upper ends evenly and giving each the lower end that suits it best. */
function layJumps(plan: Plan, snakeReach: number, steep: boolean, random: Draw): Jump[] {
  const { squares } = plan;
  const side = Math.sqrt(squares);
  const free = span(2, squares - 1);
  const jumps: Jump[] = [];
  const lines: Line[] = [];
  let { snakes, ladders } = plan;

  for (let top = free.pop(); top !== undefined && snakes + ladders > 0; top = free.pop()) {
    const left = snakes + ladders;
    const deadEnd = top === squares - 1 && hasDeadEnd(plan.rules);
    const crowded = free.length < 2 * left;
    if (!deadEnd && !crowded && random(Math.max(1, free.length - side - (left >> 1))) > left) continue;

    const isSnake = deadEnd || random(left) <= snakes;
    const reach = isSnake ? snakeReach : Math.ceil(squares * 0.4);
    const wanted = Math.min(reach, side) + random(Math.max(1, reach - side)) - 1;
    const lineTo = (bottom: number): Line => [cellOf(squares, top), cellOf(squares, bottom)];
    const miss = (bottom: number) => Math.abs(top - bottom - wanted);
    const cost = (bottom: number) => miss(bottom) / 6 + (steep || !isSnake ? awkwardness(lineTo(bottom), lines) : 0);
    const near = free.toSorted((a, b) => miss(a) - miss(b)).slice(0, 2 * side);
    const costs = near.map(cost);
    const bottom = near[costs.indexOf(Math.min(...costs))] ?? 0;
    free.splice(free.indexOf(bottom), 1);
    lines.push(lineTo(bottom));
    jumps.push(isSnake ? [top, bottom] : [bottom, top]);
    if (isSnake) snakes--;
    else ladders--;
  }
  return jumps;
}

/** How badly a jump would read: lying flat, stubby, or across others. */
function awkwardness(line: Line, others: readonly Line[]): number {
  const rise = line[0].row - line[1].row;
  const run = Math.abs(line[0].column - line[1].column);
  const flat = rise === 0 ? 50 : 1.5 * Math.max(0, run - rise);
  const stubby = rise + run < 2 ? 1.5 : 0;
  return flat + stubby + 2.5 * others.filter((other) => touches(line, other)).length;
}

/** Whether the straight lines of two jumps meet. */
function touches(one: Line, other: Line): boolean {
  return other[1].row <= one[0].row && straddles(one, other) && straddles(other, one);
}

/** Whether the ends of `other` are not both on the same side of a line. */
function straddles([a, b]: Line, [c, d]: Line): boolean {
  const sideOf = ({ row, column }: Cell) =>
    (b.column - a.column) * (row - a.row) - (b.row - a.row) * (column - a.column);
  return sideOf(c) * sideOf(d) <= 0;
}
