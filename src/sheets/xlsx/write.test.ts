import { strFromU8, unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { makeXlsx, type Worksheet } from "./write.ts";

const filesOf = (...sheets: Worksheet[]) =>
  Object.fromEntries(Object.entries(unzipSync(makeXlsx(sheets))).map(([path, bytes]) => [path, strFromU8(bytes)]));

test("numbers are numbers, and strings are text even where they look like a number or a formula", () => {
  const sheet = filesOf({
    name: "Notas",
    rows: [
      ["a", "b", "c"],
      [7.5, "007", "=1+1"],
    ],
  })["xl/worksheets/sheet1.xml"];
  expect(sheet).toMatch(/<c r="A2" s="0"><v>7.5<\/v>/);
  expect(sheet).toMatch(/<c r="B2" s="1" t="inlineStr"><is><t[^>]*>007</);
  expect(sheet).toMatch(/<c r="C2" s="1" t="inlineStr"><is><t[^>]*>=1\+1</);
});

test("every file is well-formed XML, whatever the cells hold, and columns go on past Z", () => {
  const row = Array(28).fill('<&">\u0000\u001b\uffff\ud800');
  const files = filesOf({ name: "A & B", rows: [row] }, { name: "C", rows: [["x"]] });
  for (const xml of Object.values(files)) expect(() => new SaxesParser().write(xml).close()).not.toThrow();
  expect(files["xl/worksheets/sheet1.xml"]).toContain('r="AB1"');
  expect(files["xl/workbook.xml"]?.match(/<sheet /g)).toHaveLength(2);
});
