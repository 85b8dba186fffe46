import { ok, refuse } from "../../engine/result.ts";
import { isTooLong, type SheetRow } from "../../sheets/row.ts";
import { makeChoice } from "./choice.ts";
import { type Keyed, mayBeMissingAnswer, parseKey, rulesOutNumbers } from "./key.ts";
import { isHeader, type Layout, parseHeader } from "./layout.ts";
import type { Reading } from "./problem.ts";
import { isTotals } from "./totals.ts";

/** The questions of a sheet: one for each row below the header. */
export function* readColumns(rows: SheetRow[]): Generator<Reading> {
  const header = rows.find((row) => isHeader(row.cells));
  if (!header) return yield refuse({ code: rows.length > 0 ? "noHeader" : "empty" });
  if (header.cells.some(isTooLong))
    return yield refuse({ code: "sheet", problem: { code: "longCell", row: header.number } });
  const layout = parseHeader(header.cells);
  if (!layout) return yield refuse({ code: "unclearHeader", row: header.number });

  const body = bodyOf(rows, header, layout);
  const unknown = layout.unknown.filter((column) => body.some(({ cells }) => cells[column]));
  for (const column of unknown) {
    yield refuse({ code: "unknownHeader", row: header.number, text: header.cells[column] ?? "" });
  }
  // With options perhaps missing, the rows would be blamed for faults that they do not have.
  if (unknown.length > 0) return;

  const byNumber = goesByNumber(body, layout);
  for (const row of body) yield checkCells(row, header, layout) ?? readRow(row, layout, byNumber);
}

/** The rows that are meant as questions. */
function bodyOf(rows: SheetRow[], header: SheetRow, layout: Layout): SheetRow[] {
  const body = rows.slice(rows.indexOf(header) + 1).filter(({ cells }) => {
    // Kahoot's template numbers its unused rows, and two sheets pasted together repeat the header.
    const isUnused = usedColumns(layout).every((column) => !cells[column]);
    const isRepeat = cells.every((cell, column) => cell === header.cells[column]);
    return !isUnused && !isRepeat;
  });
  return isTotals(body.at(-1)?.cells ?? []) ? body.slice(0, -1) : body;
}

/** Whether the file as a whole gives its right options by number. */
function goesByNumber(body: SheetRow[], layout: Layout): boolean {
  if (layout.notation) return layout.notation === "number";
  // Before the options, a lone key may as well be the right answer followed by the wrong ones.
  if (body.length === 1 && layout.options.every((column) => column > layout.right)) return false;
  return !body.some(({ cells }) => !cells.some(isTooLong) && rulesOutNumbers(keyedOf(cells, layout)));
}

function keyedOf(cells: string[], { right, options }: Layout): Keyed {
  return { key: cells[right] ?? "", options: options.map((column) => cells[column] ?? "") };
}

function usedColumns({ question, right, wrong, options }: Layout): number[] {
  return [question, right, ...wrong, ...options];
}

function checkCells({ number: row, cells, unsure }: SheetRow, header: SheetRow, layout: Layout): Reading | undefined {
  if (cells.some(isTooLong)) return refuse({ code: "sheet", problem: { code: "longCell", row } });
  const doubt = unsure.find((column) => usedColumns(layout).includes(column));
  if (doubt !== undefined) return refuse({ code: "unsureCell", row, text: cells[doubt] ?? "" });
  // Text under no header is often the other half of a cell, such as an unquoted 3,5.
  const stray = cells.find((cell, column) => cell && column > layout.question && !header.cells[column]);
  return stray ? refuse({ code: "strayCell", row, text: stray }) : undefined;
}

function readRow({ number: row, cells }: SheetRow, layout: Layout, byNumber: boolean): Reading {
  const cell = (column: number) => cells[column] ?? "";
  const question = cell(layout.question);
  const right = cell(layout.right);
  if (!question) return refuse({ code: "noQuestion", row });
  if (!right) return refuse({ code: "noAnswer", row });

  if (layout.options.length === 0) {
    const wrong = layout.wrong.map(cell).filter(Boolean);
    return wrong.length === 0 ? ok({ question, answer: right }) : makeChoice(row, question, [right, ...wrong], [0]);
  }
  const keyed = keyedOf(cells, layout);
  const key = parseKey(keyed, layout.notation);
  if (!key.ok) return refuse({ code: key.why, row, text: right });
  if (!byNumber && mayBeMissingAnswer(keyed)) return refuse({ code: "doubtfulKey", row, text: right });
  const slots = keyed.options;
  // The key counts the blank options too, and they are about to go.
  const correct = key.value.map((slot) => slots.slice(0, slot).filter(Boolean).length);
  return makeChoice(row, question, slots.filter(Boolean), correct);
}
