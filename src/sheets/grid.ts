import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS } from "./problem.ts";
import type { Cell, SheetRow } from "./row.ts";

/** Holds only the cells that say something, so a far corner of a sheet costs no more than a near one. */
export class Grid {
  readonly #rows = new Map<number, Cell[]>();
  readonly #columns = new Set<number>();
  #cells = 0;

  add(cell: Cell): void {
    if (cell.text === "" || this.overflows) return;
    const row = this.#rows.get(cell.row) ?? [];
    row.push(cell);
    this.#rows.set(cell.row, row);
    this.#columns.add(cell.column);
    this.#cells++;
  }

  get overflows(): boolean {
    return this.#rows.size > MAX_ROWS || this.#columns.size > MAX_COLUMNS || this.#cells > MAX_CELLS;
  }

  /** Rows of equal length, without the blank rows and columns. */
  rows(): SheetRow[] {
    const columns = [...this.#columns].sort((a, b) => a - b);
    return [...this.#rows].map(([number, cells]) => ({
      number,
      cells: columns.map((column) => cells.find((cell) => cell.column === column)?.text ?? ""),
      unsure: cells.filter((cell) => !cell.sure).map((cell) => columns.indexOf(cell.column)),
    }));
  }
}
