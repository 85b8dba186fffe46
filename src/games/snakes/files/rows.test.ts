import { expect, test } from "vitest";
import { parseBoardRows } from "./rows.ts";

/** Rows are parted by a bar, and cells by a semicolon. */
const parse = (sheet: string) =>
  parseBoardRows(
    sheet
      .split("|")
      .map((line, index) => ({ number: index + 1, cells: line.split(";").map((cell) => cell.trim()), unsure: [] })),
  );

test.each([
  "16;6|4;14",
  "Mi tablero 3;|;| 16 ;6.0||4;14;",
  "Tablero;2026|Desde;Hasta|16;6|4;14",
  "To;From|6;16|14;4",
  "Serpientes;;Escaleras;|desde;hasta;desde;hasta|16;6;4;14",
  "Inicio serpiente;Fin serpiente;Nota;Fin escalera;Inicio escalera|16;6;;;|;;larga;14;4",
  "N.º;desde;hasta;largo|1;16;6;10|2;4;14;10",
  "Tipo;Casilla de salida;Casilla de llegada|serpiente;16;6|escalera;4;14",
])("%s is the same board", (sheet) => {
  expect(parse(sheet)).toMatchObject({ value: { snakes: [[16, 6]], ladders: [[4, 14]] } });
});

test.each([
  ["de;a", { code: "no_jumps" }],
  ["uno;otro|16;6", { code: "unknown_header", row: 1 }],
  ["16;seis|4;14", { code: "not_a_square", row: 1, cell: "seis" }],
  ["16;6|4,5;14", { code: "not_a_square", row: 2, cell: "4,5" }],
  ["16;6||4", { code: "missing_cell", row: 3 }],
  ["desde;hasta;hasta|16;6;14", { code: "unpaired_header", row: 1 }],
  ["desde;desde;hasta;hasta|16;4;6;14", { code: "unpaired_header", row: 1 }],
  ["desde;hasta;desde;hasta|16;6;4;", { code: "missing_cell", row: 2 }],
  ["desde;hasta;pie;cima|16;6;4;14", { code: "stray_pair", row: 2 }],
  ["de;a;de;a|20;2;;|16;6;4;16", { code: "bad_jumps", problems: [{ code: "chained" }], rows: [[3]] }],
  ["16;6;2", { code: "extra_cell", row: 1 }],
  ["from;to|16;6|4;14|16;30", { code: "bad_jumps", problems: [{ code: "shared_start" }], rows: [[2, 4]] }],
])("%s is refused with its row and the cause", (sheet, why) => {
  expect(parse(sheet)).toMatchObject({ ok: false, why });
});

test("a cell that may not be what its author saw is refused, unless it is only a note", () => {
  const header = { number: 1, cells: ["from", "to", "note"], unsure: [] };
  const read = (unsure: number[]) => parseBoardRows([header, { number: 2, cells: ["16", "6", "1"], unsure }]);
  expect(read([1])).toEqual({ ok: false, why: { code: "unsure_cell", row: 2 } });
  expect(read([2])).toMatchObject({ value: { snakes: [[16, 6]] } });
});
