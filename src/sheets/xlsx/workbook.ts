import { tidy } from "../row.ts";
import type { NumberFormat, ShownValue } from "./number-format.ts";
import { elements, type XmlElement } from "./xml.ts";
import type { Archive } from "./zip.ts";

/** The first visible sheet, and what its cells refer to. */
export interface Workbook {
  sheet: Uint8Array;
  strings: ShownValue[];
  formats: NumberFormat[];
  datesFrom1904: boolean;
}

export function openWorkbook(files: Archive): Workbook | undefined {
  let sheetId: string | undefined;
  let datesFrom1904 = false;
  for (const { name, attributes } of elements(files.get("xl/workbook.xml"))) {
    if (name === "workbookPr") datesFrom1904 = ["1", "true"].includes(attributes.date1904 ?? "");
    if (name === "sheet" && (attributes.state ?? "visible") === "visible") {
      sheetId ??= Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
    }
  }
  let sheet: Uint8Array | undefined;
  let strings: Uint8Array | undefined;
  let styles: Uint8Array | undefined;
  for (const { attributes } of elements(files.get("xl/_rels/workbook.xml.rels"))) {
    const { Id = "", Type = "", Target = "" } = attributes;
    const file = files.get(pathOf(Target));
    if (Id === sheetId) sheet = file;
    if (Type.endsWith("/sharedStrings")) strings = file;
    if (Type.endsWith("/styles")) styles = file;
  }
  return sheet && { sheet, strings: readStrings(strings), formats: readFormats(styles), datesFrom1904 };
}

/** A workbook names its parts by URL, relative to its own folder or from the archive's root. */
function pathOf(target: string): string {
  return decodeURI(new URL(target, "file:///xl/").pathname).slice(1);
}

/** Gathers a text that is stored in runs, one for each change of font. */
export class Runs {
  #text = "";
  #sure = true;

  add({ name, parent, attributes, text }: XmlElement): void {
    if (name === "t" && parent?.name !== "rPh") this.#text += text;
    // Without its raised 2, "5²" would read "52".
    if (name === "vertAlign" && attributes.val !== "baseline") this.#sure = false;
  }

  display(): ShownValue {
    const text = this.#text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
    return { text: tidy(text), sure: this.#sure };
  }
}

function readStrings(xml: Uint8Array | undefined): ShownValue[] {
  const strings: ShownValue[] = [];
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
