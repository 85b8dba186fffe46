// Reading questions from text, and making small workbooks to read.
import { strToU8, zipSync } from "fflate";
import type { ImportChoices } from "../../src/questions/import/choices.ts";
import { importQuestions } from "../../src/questions/import/read.ts";

/** The outcome, with its problems apart from their drafts. */
export function bring(file: string | Uint8Array, choices: Partial<ImportChoices> = {}) {
  const imported = importQuestions(typeof file === "string" ? strToU8(file) : file, { language: "es", ...choices });
  return { ...imported, problems: imported.rejected.map(({ problem }) => problem) };
}

type Value = string | boolean | { number: number; format: string };

/** Sheets by name. The rows whose numbers are in `hidden` are hidden in all of them. */
export function workbookOf(sheets: Record<string, Value[][]>, hidden: number[] = []): Uint8Array<ArrayBuffer> {
  const formats: string[] = ["General"];
  const cell = (value: Value) => {
    if (typeof value === "string") return `<c t="inlineStr"><is><t>${value}</t></is></c>`;
    if (typeof value === "boolean") return `<c t="b"><v>${Number(value)}</v></c>`;
    return `<c s="${formats.push(value.format) - 1}"><v>${value.number}</v></c>`;
  };
  const row = (values: Value[], index: number) =>
    `<row hidden="${hidden.includes(index + 1)}">${values.map(cell).join("")}</row>`;
  const names = Object.keys(sheets);
  const link = (id: string) => `<Relationship Id="${id}" Type="/${id}" Target="${id}.xml"/>`;
  const parts = Object.entries(sheets).map(([name, rows]) => [
    `xl/${name}.xml`,
    `<worksheet>${rows.map(row).join("")}</worksheet>`,
  ]);
  const patterns = formats.map((format, index) => `<numFmt numFmtId="${164 + index}" formatCode="${format}"/>`);
  const styles = formats.map((_, index) => `<xf numFmtId="${164 + index}"/>`);
  parts.push(
    [
      "xl/workbook.xml",
      `<workbook>${names.map((name) => `<sheet name="${name}" r:id="${name}"/>`).join("")}</workbook>`,
    ],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${[...names, "styles"].map(link).join("")}</Relationships>`],
    [
      "xl/styles.xml",
      `<styleSheet><numFmts>${patterns.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    ],
  );
  return new Uint8Array(zipSync(Object.fromEntries(parts.map(([path, xml = ""]) => [path, strToU8(xml)]))));
}
