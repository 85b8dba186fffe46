// How well jumps read once they are drawn as lines across the board.
import { type Cell, cellOf, type Jump } from "./board.ts";

export type Line = readonly [top: Cell, bottom: Cell];

export function lineOf(squares: number, [from, to]: Jump): Line {
  return [cellOf(squares, Math.max(from, to)), cellOf(squares, Math.min(from, to))];
}

export function isLevel([top, bottom]: Line): boolean {
  return top.row === bottom.row;
}

/** How badly a jump would read: lying flat, stubby, or across others. */
export function awkwardness(line: Line, others: readonly Line[]): number {
  const rise = line[0].row - line[1].row;
  const run = Math.abs(line[0].column - line[1].column);
  const flat = rise === 0 ? 50 : 1.5 * Math.max(0, run - rise);
  const stubby = rise + run < 2 ? 1.5 : 0;
  return flat + stubby + 2.5 * others.filter((other) => touches(line, other)).length;
}

/** Whether the straight lines of two jumps meet. */
function touches(one: Line, other: Line): boolean {
  return other[1].row <= one[0].row && one[1].row <= other[0].row && straddles(one, other) && straddles(other, one);
}

/** Whether the ends of `other` are not both on the same side of a line. */
function straddles([a, b]: Line, [c, d]: Line): boolean {
  const sideOf = ({ row, column }: Cell) =>
    (b.column - a.column) * (row - a.row) - (b.row - a.row) * (column - a.column);
  return sideOf(c) * sideOf(d) <= 0;
}
