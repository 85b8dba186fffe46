// Which columns of a sheet hold the two ends of a jump.
import type { SheetRow } from "../../../sheets/row.ts";

export type Columns = readonly [from: number, to: number];

// Short words such as "de" and "a" count only alone: they also occur in "casilla de llegada".
const FROM = /^de$|\b(from|start|origin|source|desde|origen|inicio|inicial|salida)\b/i;
const TO = /^a$|\b(to|end|finish|destination|target|hasta|hacia|destino|fin|final|llegada)\b/i;

export function isHeader({ cells }: SheetRow): boolean {
  return cells.some(isFrom) && cells.some(isTo);
}

/** Snakes and ladders may stand side by side. Nothing, unless each pair is whole before the next begins. */
export function pairsOf({ cells }: SheetRow): Columns[] | null {
  const columns = (isNamed: typeof isFrom) => cells.flatMap((cell, column) => (isNamed(cell) ? [column] : []));
  const [froms, tos] = [columns(isFrom), columns(isTo)];
  const pairs = froms.map((from, index): Columns => [from, tos[index] ?? -1]);
  const areApart = pairs.every((pair, index) => Math.min(...pair) > Math.max(...(pairs[index - 1] ?? [])));
  return froms.length === tos.length && areApart ? pairs : null;
}

function isFrom(cell: string): boolean {
  return FROM.test(cell) && !TO.test(cell);
}

function isTo(cell: string): boolean {
  return TO.test(cell) && !FROM.test(cell);
}
