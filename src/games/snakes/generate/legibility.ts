// What a jump's own shape costs in legibility. The cost of crossing other jumps is in traffic.ts.
import { cellOf, type Jump } from "../board/board.ts";

const COSTS = {
  /** So high that a jump lies along one row only when there is nowhere else. */
  level: 50,
  /** For each column by which a jump is wider than it is tall. */
  slant: 1.5,
  /** Between neighbouring squares there is hardly room to draw it. */
  stubby: 1.5,
};

export function isLevel(squares: number, [from, to]: Jump): boolean {
  return cellOf(squares, from).row === cellOf(squares, to).row;
}

export function awkwardness(squares: number, [top, bottom]: Jump): number {
  const [upper, lower] = [cellOf(squares, top), cellOf(squares, bottom)];
  const rise = upper.row - lower.row;
  const run = Math.abs(upper.column - lower.column);
  const flatness = rise === 0 ? COSTS.level : COSTS.slant * Math.max(0, run - rise);
  return flatness + (rise + run < 2 ? COSTS.stubby : 0);
}
