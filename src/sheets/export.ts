import Papa from "papaparse";
import type { Lang } from "../i18n/language.ts";
import { languageOf } from "../i18n/language.ts";

/** A CSV that Excel opens properly: the BOM declares UTF-8, and an apostrophe keeps "=1+1" from being run. */
export function makeCsv(rows: (string | number)[][], lang: Lang): string {
  // Where the comma is the decimal mark, Excel expects semicolons.
  const delimiter = languageOf(lang) === "es" ? ";" : ",";
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows, { delimiter, escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
