import { ok, refuse } from "../engine/result.ts";
import { isTooLong, type SheetRow } from "../sheets/row.ts";
import { makeChoice } from "./choice.ts";
import { isHeader, type Layout, parseHeader } from "./header.ts";
import { parseKey } from "./key.ts";
import type { Reading } from "./problem.ts";

/** The questions of a sheet: one for each row below the header. */
export function* readColumns(rows: SheetRow[]): Generator<Reading> {
  const header = rows.find((row) => isHeader(row.cells));
  if (!header) return yield refuse({ code: rows.length > 0 ? "noHeader" : "empty" });
  const layout = parseHeader(header.cells);
  if (!layout) return yield refuse({ code: "unclearHeader", row: header.number });

  for (const row of rows.slice(rows.indexOf(header) + 1)) {
    // Kahoot's template numbers its unused rows, and two sheets pasted together repeat the header.
    const isUnused = usedColumns(layout).every((column) => !row.cells[column]);
    const isRepeat = row.cells.every((cell, column) => cell === header.cells[column]);
    if (!isUnused && !isRepeat) yield checkCells(row, header, layout) ?? readRow(row, layout);
  }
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

function readRow({ number: row, cells }: SheetRow, layout: Layout): Reading {
  const cell = (column: number) => cells[column] ?? "";
  const question = cell(layout.question);
  const right = cell(layout.right);
  if (!question) return refuse({ code: "noQuestion", row });
  if (!right) return refuse({ code: "noAnswer", row });

  if (layout.options.length === 0) {
    const wrong = layout.wrong.map(cell).filter(Boolean);
    return wrong.length === 0 ? ok({ question, answer: right }) : makeChoice(row, question, [right, ...wrong], [0]);
  }
  const slots = layout.options.map(cell);
  const key = parseKey(right, slots, layout.notation);
  if (!key.ok) return refuse({ code: key.why, row, text: right });
  // The key counts the blank options too, and they are about to go.
  const correct = key.value.map((slot) => slots.slice(0, slot).filter(Boolean).length);
  return makeChoice(row, question, slots.filter(Boolean), correct);
}
