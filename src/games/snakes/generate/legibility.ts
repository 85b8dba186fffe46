// How well a jump reads by itself. How well it reads among the others is for the traffic to say.
import { cellOf, type Jump } from "../board/board.ts";

export function isLevel(squares: number, [from, to]: Jump): boolean {
  return cellOf(squares, from).row === cellOf(squares, to).row;
}

/** How badly a jump reads: lying flat, or stubby. */
export function awkwardness(squares: number, [top, bottom]: Jump): number {
  const [upper, lower] = [cellOf(squares, top), cellOf(squares, bottom)];
  const rise = upper.row - lower.row;
  const run = Math.abs(upper.column - lower.column);
  return (rise === 0 ? 50 : 1.5 * Math.max(0, run - rise)) + (rise + run < 2 ? 1.5 : 0);
}
