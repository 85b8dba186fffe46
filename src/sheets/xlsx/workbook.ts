import { type CellValue, type Doubt, tidy, tidyLines } from "../row.ts";
import { elements, type XmlElement } from "../xml.ts";
import type { NumberFormat } from "./number-format.ts";
import type { Archive } from "./zip.ts";

/** The visible sheets, as XML, and what their cells refer to. */
export interface Workbook {
  sheets: { name: string; xml: Uint8Array }[];
  strings: CellValue[];
  formats: NumberFormat[];
  datesFrom1904: boolean;
}

export function openWorkbook(files: Archive): Workbook {
  const parts = new Map<string | undefined, Uint8Array | undefined>();
  let strings: Uint8Array | undefined;
  let styles: Uint8Array | undefined;
  for (const { attributes } of elements(files.get("xl/_rels/workbook.xml.rels"))) {
    const { Id = "", Type = "", Target = "" } = attributes;
    const file = files.get(pathOf(Target));
    parts.set(Id, file);
    if (Type.endsWith("/sharedStrings")) strings = file;
    if (Type.endsWith("/styles")) styles = file;
  }
  const sheets: Workbook["sheets"] = [];
  let datesFrom1904 = false;
  for (const { name, attributes } of elements(files.get("xl/workbook.xml"))) {
    if (name === "workbookPr") datesFrom1904 = isTrue(attributes.date1904);
    if (name !== "sheet" || (attributes.state ?? "visible") !== "visible") continue;
    const xml = parts.get(Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1]);
    // Each part is taken once, so that the work is bounded by the limit on what is unpacked.
    if (xml && !sheets.some((sheet) => sheet.xml === xml)) sheets.push({ name: tidy(attributes.name ?? ""), xml });
  }
  return { sheets, strings: readStrings(strings), formats: readFormats(styles), datesFrom1904 };
}

export function isTrue(attribute: string | undefined): boolean {
  return attribute === "1" || attribute === "true";
}

/** A workbook names its parts by URL, relative to its own folder or from the archive's root. */
function pathOf(target: string): string {
  return decodeURI(new URL(target, "file:///xl/").pathname).slice(1);
}

/** Gathers a text that is stored in runs, one for each change of font. */
export class Runs {
  #text = "";
  #doubt: Doubt | undefined;

  add({ name, parent, attributes, text }: XmlElement): void {
    if (name === "t" && parent?.name !== "rPh") this.#text += text;
    // Without its raised 2, "5²" would read "52".
    if (name === "vertAlign" && attributes.val !== "baseline") this.#doubt = "lost";
  }

  display(): CellValue {
    const text = this.#text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
    return { text: tidyLines(text), doubt: this.#doubt };
  }
}

function readStrings(xml: Uint8Array | undefined): CellValue[] {
  const strings: CellValue[] = [];
  let runs = new Runs();
  for (const element of elements(xml)) {
    runs.add(element);
    if (element.name !== "si") continue;
    strings.push(runs.display());
    runs = new Runs();
  }
  return strings;
}

function readFormats(xml: Uint8Array | undefined): NumberFormat[] {
  const patterns = new Map<number, string | undefined>();
  const ids: number[] = [];
  for (const { name, parent, attributes } of elements(xml)) {
    const id = Number(attributes.numFmtId ?? 0);
    if (name === "numFmt" && parent?.name === "numFmts") patterns.set(id, attributes.formatCode);
    if (name === "xf" && parent?.name === "cellXfs") ids.push(id);
  }
  return ids.map((id) => patterns.get(id) ?? id);
}
