import { format, getFormatFromId } from "numfmt";
import type { Cell } from "../row.ts";

export type ShownValue = Pick<Cell, "text" | "sure">;

/** A pattern such as "0%", or the number of one of Excel's own. */
export type NumberFormat = string | number;

/** Excel's own formats that ignore the computer's region. The others are dates and currencies. */
const FIXED_FORMATS = new Set([0, 1, 2, 3, 4, 9, 10, 11, 12, 13, 20, 21, 45, 46, 48, 49]);

/**
 * A workbook keeps a number and its format, but not the region it was seen in: 3.5 was "3,5" in Madrid.
 * So the text is sure only if it is the same in both languages.
 */
export function displayNumber(value: number, numberFormat: NumberFormat): ShownValue {
  const isBuiltIn = typeof numberFormat === "number";
  const pattern = isBuiltIn ? getFormatFromId(numberFormat) : numberFormat;
  const show = (locale: string) => format(pattern, value, { locale, throws: false }).trim();
  const text = show("en");
  const isRegional = isBuiltIn && !FIXED_FORMATS.has(numberFormat);
  return { text, sure: !isRegional && text === show("es") && !text.startsWith("##") };
}
