import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readBoard } from "./read.ts";

const read = (text: string, encoding: BufferEncoding = "utf8") =>
  readBoard({ bytes: Buffer.from(text, encoding), lang: "es" });

test.each<[string, string, BufferEncoding?]>([
  ["JSON with a byte order mark", '\ufeff{"snakes": [[16, 6]], "ladders": [[4, 14]]}'],
  ["no header", "16,6\n4,14"],
  ["semicolons, a title and blank rows", "Mi tablero;\r\n;\r\nDesde;Hasta\r\n16;6\r\n\r\n4;14\r\n"],
  ["an English header and a byte order mark", "\ufeffFrom,To\n16,6\n4,14\n"],
  ["tabs", "de\ta\n16\t6\n4\t14\n"],
  ["the code page of Spanish Excel", "El ñandú de 3.º;\r\ndesde;hasta\r\n16;6\r\n4;14\r\n", "latin1"],
])("a file with %s gives the same board", async (_, text, encoding) => {
  expect(await read(text, encoding)).toMatchObject({ value: { squares: 100, snakes: [[16, 6]], ladders: [[4, 14]] } });
});

test.each([
  ["desde;hasta\n16;6\n\n4;catorce", "Fila 4: «catorce» no es el número de una casilla."],
  ["16,6\n4,140", "Fila 2: El salto 4→140 se sale del tablero."],
  ["16,6\n4,16", "Filas 1 y 2: Los saltos 4→16 y 16→6 se encadenan: uno acaba donde empieza otro."],
  ['{"snakes": []}', "Al tablero le falta el campo «ladders»."],
  ['// mine\n{"snakes": [], "ladders": []}', "El tablero no es un JSON válido en UTF-8."],
  ['{"snakes": [', "El tablero no es un JSON válido en UTF-8."],
])("%j is refused with its place and the cause", async (text, why) => {
  expect(await read(text)).toEqual({ ok: false, why });
});

test("a workbook gives the same board", async () => {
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
  expect(await readBoard({ bytes, lang: "es" })).toMatchObject({ value: { snakes: [[16, 6]], ladders: [[4, 14]] } });
});
