// Where things are on the drawn board. A square is 100 units wide, and y grows downwards.
import { cellOf, type Jump } from "../board/board.ts";

export const CELL = 100;

export interface Point {
  x: number;
  y: number;
}

/** The top left corner of a square. Square 0 lies under the first. */
export function cornerOf(squares: number, square: number): Point {
  const side = Math.sqrt(squares);
  if (square === 0) return { x: 0, y: side * CELL + 8 };
  const { row, column } = cellOf(squares, square);
  return { x: column * CELL, y: (side - 1 - row) * CELL };
}

/** Where tokens stand and jumps end: a little off the middle, away from the square's number. */
export function spotOf(squares: number, square: number): Point {
  const { x, y } = cornerOf(squares, square);
  return { x: x + 56, y: y + 59 };
}

/** A jump's own frame: `at(along, across)` is a point so far from its start and so far to one side. */
export function frameOf(squares: number, [from, to]: Jump) {
  const [start, end] = [spotOf(squares, from), spotOf(squares, to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const [cos, sin] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const at = (along: number, across: number): Point => ({
    x: start.x + along * cos - across * sin,
    y: start.y + along * sin + across * cos,
  });
  return { length, at };
}

/** Points along a snake's winding spine, from head to tail. */
export function spineOf(squares: number, jump: Jump): Point[] {
  const { length, at } = frameOf(squares, jump);
  const bends = Math.max(2, Math.round(length / 95));
  const sway = Math.min(24, length / 8) * (jump[0] % 2 === 0 ? 1 : -1);
  const last = bends * 10;
  return Array.from({ length: last + 1 }, (_, index) =>
    at((length * index) / last, sway * Math.sin((Math.PI * bends * index) / last)),
  );
}

/** The direction of a spine at one of its points, in radians. */
export function headingOf(spine: readonly Point[], index: number): number {
  const [before, after] = [spine[index - 1] ?? spine[index], spine[index + 1] ?? spine[index]];
  return before && after ? Math.atan2(after.y - before.y, after.x - before.x) : 0;
}

/** SVG path data for a line through some points. */
export function pathOf(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}
