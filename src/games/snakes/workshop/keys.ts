import { cellOf, squareAt } from "../board/board.ts";

const arrows: Record<string, readonly [up: number, right: number]> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The square that an arrow leads to on the screen, which stops at the edges. Undefined for any other key. */
export function squareTowards(squares: number, square: number, key: string): number | undefined {
  const arrow = arrows[key];
  if (!arrow) return undefined;
  const { row, column } = cellOf(squares, square);
  const inside = (line: number) => Math.max(0, Math.min(Math.sqrt(squares) - 1, line));
  return squareAt(squares, { row: inside(row + arrow[0]), column: inside(column + arrow[1]) });
}
