import { cellOf, type Jump } from "../board/board.ts";

/** The cost of sharing a square with a jump, and of passing beside one. */
const COSTS = { crossing: 2, beside: 0.4 };

/** How busy each part of a board looks, so that a new jump can keep clear of the others. */
export class Traffic {
  readonly #squares: number;
  /** By row and column, with a margin all round so that every cell has four neighbours. */
  readonly #load: number[];
  readonly #stride: number;

  constructor(squares: number) {
    this.#squares = squares;
    this.#stride = Math.sqrt(squares) + 2;
    this.#load = Array(this.#stride ** 2).fill(0);
  }

  add(jump: Jump): void {
    for (const cell of this.#cellsOf(jump)) {
      for (const step of [0, -1, 1, -this.#stride, this.#stride]) {
        this.#load[cell + step] = (this.#load[cell + step] ?? 0) + (step === 0 ? COSTS.crossing : COSTS.beside);
      }
    }
  }

  along(jump: Jump): number {
    return this.#cellsOf(jump).reduce((total, cell) => total + (this.#load[cell] ?? 0), 0);
  }

  #cellsOf([from, to]: Jump): number[] {
    const [start, end] = [cellOf(this.#squares, from), cellOf(this.#squares, to)];
    const steps = Math.max(Math.abs(end.row - start.row), Math.abs(end.column - start.column));
    const cells: number[] = [];
    for (let step = 0; step <= steps; step++) {
      const between = (a: number, b: number) => 1 + Math.round(a + ((b - a) * step) / Math.max(1, steps));
      cells.push(between(start.row, end.row) * this.#stride + between(start.column, end.column));
    }
    return cells;
  }
}
