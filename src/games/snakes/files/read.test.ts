import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readBoard } from "./read.ts";

const read = (text: string, encoding: BufferEncoding = "utf8") =>
  readBoard({ bytes: Buffer.from(text, encoding), lang: "es" });

test.each<[string, string, BufferEncoding?]>([
  ["JSON with a byte order mark", '\ufeff{"snakes": [[16, 6]], "ladders": [[4, 14]]}'],
  [
    "JSON in UTF-16, as Windows PowerShell writes it",
    '\ufeff{"snakes": [[16, 6]],\r\n"ladders": [[4, 14]]}',
    "utf16le",
  ],
  ["rows in UTF-16", "\ufeffdesde\thasta\r\n16\t6\r\n4\t14\r\n", "utf16le"],
  ["spaces between the squares", "16   6\n4 14\n"],
  ["arrows, under a title", "El tablero de 3 B\n16 -> 6\n4→14\n"],
  ["spaces, under a header that puts the end first", "hasta desde\n6 16\n14 4\n"],
  ["no header", "16,6\n4,14"],
  ["semicolons, a title and blank rows", "Mi tablero;\r\n;\r\nDesde;Hasta\r\n16;6\r\n\r\n4;14\r\n"],
  ["an English header and a byte order mark", "\ufeffFrom,To\n16,6\n4,14\n"],
  ["tabs", "de\ta\n16\t6\n4\t14\n"],
  ["the code page of Spanish Excel", "El ñandú de 3.º;\r\ndesde;hasta\r\n16;6\r\n4;14\r\n", "latin1"],
])("a file with %s gives the same board", (_, text, encoding) => {
  expect(read(text, encoding)).toMatchObject({ value: { squares: 100, snakes: [[16, 6]], ladders: [[4, 14]] } });
});

test.each([
  ["desde;hasta\n16;6\n\n4;catorce", "Fila 4: «catorce» no es el número de una casilla."],
  ["16,6\n4,140", "Fila 2: El salto 4→140 se sale del tablero."],
  ["16,6\n4,16", "Filas 1 y 2: Los saltos 4→16 y 16→6 se encadenan: uno acaba donde empieza otro."],
  ['{"snakes": []}', "Al tablero le falta el campo «ladders»."],
  ["l6 6\n4 14", "Fila 1: «l6» no es el número de una casilla."],
  ["16 6 serpiente\n4 14", expect.stringContaining("Fila 1: hay más de dos valores.")],
  ['// mine\n{"snakes": [], "ladders": []}', expect.stringContaining("línea 1, columna 1.")],
  ['{"snakes": [', expect.stringContaining("se rompe en la línea 1,")],
  ['{\n"snakes": [],\n"ladders": [[3, 9],]\n}', expect.stringContaining("línea 3, columna 20.")],
  ['{"snakes": [], "ladders": {"3": 9}}', expect.stringMatching(/«ladders».*\[desde, hasta\]/)],
  ['{"snakes": [{"from": 9, "to": 3}], "ladders": []}', expect.stringMatching(/«snakes.0».*\[desde, hasta\]/)],
  ['{"snakes": [], "ladders": [], "rules": {"finish": "Stay"}}', expect.stringContaining('"bounce", "stay", "pass"')],
  ['{"snakes": [], "ladders": [], "squares": 50}', expect.stringContaining("25, 36, 49, 64, 81, 100")],
])("%j is refused with its place and the cause", (text, why) => {
  expect(read(text)).toEqual({ ok: false, why });
});

test("JSON whose name would be garbled is refused, and so is JSON nested beyond reason", () => {
  const refused = { ok: false, why: "El tablero no es un JSON válido en UTF-8." };
  expect(read('{"name": "Ñu", "snakes": [], "ladders": []}', "latin1")).toEqual(refused);
  expect(read("[".repeat(100_000))).toEqual(refused);
});

test("a workbook gives the same board", () => {
  const rows = [
    [16, 6],
    [4, 14],
  ].map((jump) => `<row>${jump.map((square) => `<c><v>${square}</v></c>`).join("")}</row>`);
  const bytes = zipSync({
    "xl/workbook.xml": strToU8('<workbook><sheet r:id="a"/></workbook>'),
    "xl/_rels/workbook.xml.rels": strToU8(
      '<Relationships><Relationship Id="a" Type="/a" Target="a.xml"/></Relationships>',
    ),
    "xl/a.xml": strToU8(`<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`),
  });
  expect(readBoard({ bytes, lang: "es" })).toMatchObject({ value: { snakes: [[16, 6]], ladders: [[4, 14]] } });
});
