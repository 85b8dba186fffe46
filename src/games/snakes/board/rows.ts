// Boards from spreadsheets: a jump a row, in two columns, perhaps under a title and a header.
import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { SheetRow } from "../../../sheets/row.ts";
import type { Board, HouseRules, Jump } from "./board.ts";
import { MAX_JUMPS } from "./board.ts";
import { type FormatProblem, parseBoard } from "./format.ts";

export type RowsProblem =
  | { code: "no_jumps" }
  | { code: "unknown_header" | "missing_cell" | "extra_cell" | "unsure_cell"; row: number }
  | { code: "not_a_square"; row: number; cell: string }
  | { code: "too_many_rows"; limit: number }
  /** `rows[i]` lists the rows that hold the jumps of `problems[i]`. */
  | (Extract<FormatProblem, { code: "bad_jumps" }> & { rows: number[][] });

type Columns = readonly [from: number, to: number];

// Short words such as "de" and "a" count only alone: they also occur in "casilla de llegada".
const FROM = /^de$|\b(from|start|origin|source|desde|origen|inicio|inicial|salida)\b/i;
const TO = /^a$|\b(to|end|finish|destination|target|hasta|hacia|destino|fin|final|llegada)\b/i;

export function parseBoardRows(
  rows: readonly SheetRow[],
  overrides: Partial<HouseRules> = {},
): Result<Board, RowsProblem> {
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  const table = findTable(filled);
  if (!table.ok) return table;
  const { body, columns } = table.value;
  if (body.length > MAX_JUMPS) return refuse({ code: "too_many_rows", limit: MAX_JUMPS });

  const jumps: Jump[] = [];
  for (const row of body) {
    const jump = jumpOf(row, columns);
    if (!jump.ok) return jump;
    jumps.push(jump.value);
  }
  const snakes = jumps.filter(([from, to]) => from > to);
  const ladders = jumps.filter(([from, to]) => from <= to);
  const board = parseBoard({ snakes, ladders }, overrides);
  if (board.ok) return board;
  if (board.why.code !== "bad_jumps") throw new Error(`Rows made a malformed board: ${board.why.code}`);

  const rowsOf = (faulty: readonly Jump[]) =>
    body.filter((_, index) => faulty.map(String).includes(String(jumps[index]))).map(({ number }) => number);
  return refuse({ ...board.why, rows: board.why.problems.map((problem) => rowsOf(problem.jumps)) });
}

/** The rows that hold jumps, and the columns that a header names, if there is one. */
function findTable(rows: readonly SheetRow[]): Result<{ body: SheetRow[]; columns: Columns | null }, RowsProblem> {
  // A row with any number of its own is meant as a jump, so a mistyped one is never skipped as a title.
  const first = rows.findIndex(({ cells }) => cells.some((cell) => /^\P{L}*\d\P{L}*$/u.test(cell)));
  const header = rows.findIndex((row) => columnsOf(row) !== null);
  const above = rows.slice(0, Math.max(0, header));
  if (header >= 0 && !above.some((row) => jumpOf(row, null).ok)) {
    const body = rows.slice(header + 1);
    return body.length > 0 ? ok({ body, columns: columnsOf(rows[header]) }) : refuse({ code: "no_jumps" });
  }
  if (first < 0) return refuse({ code: "no_jumps" });

  // Words over both columns may give them another meaning or order, which cannot be guessed.
  const title = rows[first - 1];
  if (title && title.cells.filter(Boolean).length > 1) return refuse({ code: "unknown_header", row: title.number });
  return ok({ body: rows.slice(first), columns: null });
}

function columnsOf(row: SheetRow | undefined): Columns | null {
  const cells = row?.cells ?? [];
  const from = cells.findIndex((cell) => FROM.test(cell) && !TO.test(cell));
  const to = cells.findIndex((cell) => TO.test(cell) && !FROM.test(cell));
  return from >= 0 && to >= 0 ? [from, to] : null;
}

/** Under a header, other columns are free for notes. With none, a row must hold just its two squares. */
function jumpOf({ number: row, cells, unsure }: SheetRow, columns: Columns | null): Result<Jump, RowsProblem> {
  if (unsure.some((column) => columns?.includes(column) ?? true)) return refuse({ code: "unsure_cell", row });
  const [from, to, extra] = columns ? columns.map((column) => cells[column]) : cells.filter(Boolean);
  const cell = [from, to].find((text) => text && !/^-?\d{1,9}([.,]0{1,2})?$/.test(text));
  if (cell) return refuse({ code: "not_a_square", row, cell });
  if (!from || !to) return refuse({ code: "missing_cell", row });
  if (extra) return refuse({ code: "extra_cell", row });
  return ok([Number.parseInt(from, 10), Number.parseInt(to, 10)]);
}
