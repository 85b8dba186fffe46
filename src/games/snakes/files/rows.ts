// Boards from spreadsheets: a jump in each pair of columns, perhaps under a title and a header.
import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { SheetRow } from "../../../sheets/row.ts";
import { type Board, type HouseRules, type Jump, MAX_JUMPS } from "../board/board.ts";
import { type Columns, isHeader, pairsOf } from "./columns.ts";
import { type FormatProblem, parseBoard } from "./format.ts";

export type RowsProblem =
  | { code: "no_jumps" }
  | {
      code: "unknown_header" | "unpaired_header" | "missing_cell" | "extra_cell" | "stray_pair" | "unsure_cell";
      row: number;
    }
  | { code: "not_a_square"; row: number; cell: string }
  | { code: "too_many_rows"; limit: number }
  /** `rows[i]` lists the rows that hold the jumps of `problems[i]`. */
  | (Extract<FormatProblem, { code: "bad_jumps" }> & { rows: number[][] });

const SQUARE = /^-?\d{1,9}([.,]0{1,2})?$/;

export function parseBoardRows(
  rows: readonly SheetRow[],
  overrides: Partial<HouseRules> = {},
): Result<Board, RowsProblem> {
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  const table = findTable(filled);
  if (!table.ok) return table;
  const { body, pairs } = table.value;

  const found: { jump: Jump; row: number }[] = [];
  for (const row of body) {
    const inRow = jumpsInRow(row, pairs);
    if (!inRow.ok) return inRow;
    found.push(...inRow.value.map((jump) => ({ jump, row: row.number })));
    if (found.length > MAX_JUMPS) return refuse({ code: "too_many_rows", limit: MAX_JUMPS });
  }
  const jumps = found.map(({ jump }) => jump);
  const snakes = jumps.filter(([from, to]) => from > to);
  const ladders = jumps.filter(([from, to]) => from <= to);
  const board = parseBoard({ snakes, ladders }, overrides);
  if (board.ok) return board;
  if (board.why.code !== "bad_jumps") throw new Error(`Rows made a malformed board: ${board.why.code}`);

  const rowsOf = (faulty: readonly Jump[]) => [
    ...new Set(found.filter(({ jump }) => faulty.map(String).includes(String(jump))).map(({ row }) => row)),
  ];
  return refuse({ ...board.why, rows: board.why.problems.map((problem) => rowsOf(problem.jumps)) });
}

/** The rows that hold jumps, and the columns that a header names, if there is one. */
function findTable(rows: readonly SheetRow[]): Result<{ body: SheetRow[]; pairs: Columns[] | null }, RowsProblem> {
  // A row with any number of its own is meant as a jump, so a mistyped one is never skipped as a title.
  const first = rows.findIndex(({ cells }) => cells.some((cell) => /^\P{L}*\d\P{L}*$/u.test(cell)));
  const header = rows.find(isHeader);
  if (header && !rows.slice(0, rows.indexOf(header)).some((row) => jumpOf(row, null).ok)) {
    const body = rows.slice(rows.indexOf(header) + 1);
    const pairs = pairsOf(header);
    if (!pairs) return refuse({ code: "unpaired_header", row: header.number });
    return body.length > 0 ? ok({ body, pairs }) : refuse({ code: "no_jumps" });
  }
  if (first < 0) return refuse({ code: "no_jumps" });

  // Words over both columns may give them another meaning or order, which cannot be guessed.
  const title = rows[first - 1];
  if (title && title.cells.filter(Boolean).length > 1) return refuse({ code: "unknown_header", row: title.number });
  return ok({ body: rows.slice(first), pairs: null });
}

function jumpsInRow(row: SheetRow, pairs: Columns[] | null): Result<Jump[], RowsProblem> {
  // Of two lists side by side, one may end first.
  const filled = pairs?.filter((pair) => pair.some((column) => row.cells[column])) ?? [null];
  const jumps: Jump[] = [];
  for (const columns of filled) {
    const jump = jumpOf(row, columns);
    if (!jump.ok) return jump;
    jumps.push(jump.value);
  }
  if (pairs && hasStrayPair(row, pairs.flat())) return refuse({ code: "stray_pair", row: row.number });
  return jumps.length > 0 ? ok(jumps) : refuse({ code: "missing_cell", row: row.number });
}

/** Two numbers together in the notes may be a jump under headers that were not understood. */
function hasStrayPair({ cells }: SheetRow, used: number[]): boolean {
  const strays = cells.map((cell, column) => !used.includes(column) && SQUARE.test(cell));
  return strays.some((isStray, column) => isStray && strays[column + 1]);
}

/** Under a header, other columns are free for notes. With none, a row must hold just its two squares. */
function jumpOf({ number: row, cells, unsure }: SheetRow, columns: Columns | null): Result<Jump, RowsProblem> {
  if (unsure.some((column) => columns?.includes(column) ?? true)) return refuse({ code: "unsure_cell", row });
  const [from, to, extra] = columns ? columns.map((column) => cells[column]) : cells.filter(Boolean);
  const cell = [from, to].find((text) => text && !SQUARE.test(text));
  if (cell) return refuse({ code: "not_a_square", row, cell });
  if (!from || !to) return refuse({ code: "missing_cell", row });
  if (extra) return refuse({ code: "extra_cell", row });
  return ok([Number.parseInt(from, 10), Number.parseInt(to, 10)]);
}
