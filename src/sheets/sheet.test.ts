import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ok, refuse } from "../engine/result.ts";
import { makeCsv } from "./export.ts";
import { explainSheet } from "./messages.ts";
import { readSheet } from "./sheet.ts";

const read = (text: string) => readSheet(Buffer.from(text));
const row = (number: number, ...cells: string[]) => ({ number, cells, unsure: [] });

function workbook(rows: string, format: string | number = 0): Uint8Array {
  const custom = typeof format === "string";
  const link = (id: string) => `<Relationship Id="${id}" Type="/${id}" Target="${id}.xml"/>`;
  const files = {
    "xl/workbook.xml": '<workbook><sheet state="hidden" r:id="other"/><sheet r:id="sheet"/></workbook>',
    "xl/_rels/workbook.xml.rels": `<Relationships>${["sheet", "styles", "sharedStrings"].map(link).join("")}</Relationships>`,
    "xl/sheet.xml": `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>${rows}</sheetData></worksheet>`,
    "xl/sharedStrings.xml":
      '<sst><si><r><t>a </t></r><r><t>&amp; b</t></r></si><si><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r></si></sst>',
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${format}"/></numFmts><cellXfs><xf numFmtId="${custom ? 164 : format}"/></cellXfs></styleSheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}

describe("text", () => {
  test.each([",", ";", "\t"])("rows split by %j keep their numbers and lose what is blank", async (separator) => {
    const text = "Mi tablero\r\n\r\n| 4 ||14\n|||\r|17||7".replaceAll("|", separator);
    expect(await read(text)).toEqual(ok([row(1, "Mi tablero", "", ""), row(3, "", "4", "14"), row(5, "", "17", "7")]));
  });

  test("a quoted cell is whole, even after a space, and holds no escape codes", async () => {
    expect(await read('a, "b,\n""c"""\n\u001b[32md,e')).toEqual(ok([row(1, "a", 'b, "c"'), row(2, "d", "e")]));
  });

  test.each(['"Platero y yo" es de…', '"Sí" o "no"', '"Sin cerrar', '""Doble"" y más'])(
    "between tabs, %s is taken as it stands",
    async (cell) => {
      expect(await read(`${cell}\ta\nb\t5"\n"c\n""d"""\t${cell}`)).toEqual(
        ok([row(1, cell, "a"), row(2, "b", '5"'), row(3, 'c "d"', cell)]),
      );
    },
  );

  test("what cannot be seen leaves no gap", async () => {
    expect(await read("a \u200b b \u0001 c\u202e,d")).toEqual(ok([row(1, "a b c", "d")]));
  });

  test("UTF-16 is read with the encoding that its message names", async () => {
    const bytes = Buffer.from("\ufeffñ\tb", "utf16le");
    const sheet = await readSheet(bytes);
    expect(!sheet.ok && explainSheet(sheet.why, "en")).toContain("--encoding utf-16le");
    expect(await readSheet(bytes, "utf-16le")).toEqual(ok([row(1, "ñ", "b")]));
  });

  test("windows-1252 is read only on request, with all its signs", async () => {
    const bytes = Uint8Array.of(0x80, 0x93, 0xf1, 0x94, 0x85);
    const problem = { code: "wrongEncoding", encoding: "utf-8" } as const;
    expect(await readSheet(bytes)).toEqual(refuse(problem));
    expect(explainSheet(problem, "es")).toContain("--encoding windows-1252");
    expect(await readSheet(bytes, "windows-1252")).toEqual(ok([row(1, "€“ñ”…")]));
    expect(await readSheet(bytes, "klingon")).toEqual(refuse({ code: "unknownEncoding", encoding: "klingon" }));
  });

  test.each([
    [{ code: "badQuotes", row: 2 }, 'a,b\n"c,d\ne,f'],
    [{ code: "longCell", row: 2 }, `${"🦊".repeat(500)}\n${"a".repeat(501)}`],
    [{ code: "largeFile" }, "a".repeat(2 ** 21 + 1)],
    [{ code: "largeSheet" }, "a\n".repeat(10_001)],
    [{ code: "notASheet" }, "PK\u0003\u0004 and no more"],
  ])("refuses with %j", async (problem, text) => {
    expect(await read(text)).toEqual(refuse(problem));
  });
});

describe("workbooks", () => {
  test.each([
    [0.5, 12, "1/2"],
    [0.5, 9, "50%"],
    [7, "000", "007"],
    [45000, "dd/mm/yyyy", "15/03/2023"],
  ])("%d in format %s reads %s", async (value, format, text) => {
    expect(await readSheet(workbook(`<row><c><v>${value}</v></c></row>`, format))).toEqual(ok([row(1, text)]));
  });

  test.each([
    ["a decimal", "<c><v>3.5</v></c>", 0],
    ["the regional date", "<c><v>45000</v></c>", 14],
    ["an error", '<c t="e"><v>#DIV/0!</v></c>', 0],
    ["a formula with no result", "<c><f>1+1</f></c>", 0],
    ["a superscript", '<c t="s"><v>1</v></c>', 0],
  ])("%s is marked as unsure", async (_, cell, format) => {
    expect(await readSheet(workbook(`<row>${cell}</row>`, format))).toMatchObject(ok([{ unsure: [0] }]));
  });

  test("a huge range holds only its filled cells", async () => {
    const far = '<row r="1048576"><c r="XFD1048576" t="inlineStr"><is><t>z</t></is></c></row>';
    const bytes = workbook(`<row r="2"><c r="B2" t="s"><v>0</v></c></row>${far}`);
    expect(await readSheet(bytes)).toEqual(ok([row(2, "a & b", ""), row(1048576, "", "z")]));
  });

  test("more than 20 MB unpacked is refused, whatever size the archive declares", async () => {
    const bytes = Buffer.from(zipSync({ big: new Uint8Array(21 * 2 ** 20) }, { level: 1 }));
    bytes.writeUInt32LE(100, bytes.lastIndexOf("PK\u0001\u0002") + 24);
    expect(await readSheet(bytes)).toEqual(refuse({ code: "largeUnpacked" }));
  });
});

describe("exports", () => {
  test("start with a BOM and keep formulas as text", () => {
    expect(makeCsv([["=1+1", "Íñigo", -3]], "es")).toBe(`\ufeff"'=1+1";Íñigo;-3\r\n`);
  });

  test("read back as they were written", async () => {
    const cell = fc.stringMatching(/^[a-zñ][a-z0-9;," ]{0,8}[.?]$/).filter((text) => !text.includes("  "));
    const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
    const property = fc.asyncProperty(rows, fc.constantFrom("es", "en"), async (body, lang) => {
      const all = [["from", "to"], ...body];
      expect(await read(makeCsv(all, lang))).toEqual(ok(all.map((cells, index) => row(index + 1, ...cells))));
    });
    await fc.assert(property, { seed: 1 });
  });
});
