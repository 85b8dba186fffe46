// Boards typed as a plain list, with a space or an arrow between the two squares: "4 14", "16 -> 6".
import type { SheetRow } from "../../../sheets/row.ts";
import { isHeader } from "./columns.ts";

const GAP = / ?(?:->|=>|[→>:–-]) ?| /;
const NUMBER = /^\d+$/;

/** Gives columns to a sheet that has only one. Any other sheet stays as it is. */
export function splitLines(rows: readonly SheetRow[]): readonly SheetRow[] {
  return rows.every(({ cells }) => cells.length === 1) ? rows.map(splitLine) : rows;
}

/** A title stays whole. Whatever may be a jump is split, so that a mistyped one is reported and not skipped. */
function splitLine(row: SheetRow): SheetRow {
  const cells = row.cells.flatMap((cell) => cell.split(GAP));
  const split = { ...row, cells };
  const isPair = cells.length === 2 && (isHeader(split) || NUMBER.test(cells[1] ?? ""));
  return isPair || NUMBER.test(cells[0] ?? "") ? split : row;
}
