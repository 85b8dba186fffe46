import { format, getFormatFromId } from "numfmt";
import type { Language } from "../../i18n/language.ts";
import { type CellValue, tidy } from "../row.ts";

/** A pattern such as "0%", or the number of one of Excel's own. */
export type NumberFormat = string | number;

/** Excel's own formats that ignore the computer's region. The others are dates and currencies. */
const FIXED_FORMATS = new Set([0, 1, 2, 3, 4, 9, 10, 11, 12, 13, 20, 21, 45, 46, 48, 49]);

/** The code in "[$€-2]" says whose currency it is. numfmt would take it for the region, which Excel does not. */
const CURRENCY_REGION = /(\[\$[^-\]]+)-[\w-]+\]/g;

const GENERAL = 0;
/** Short enough for the General format to show it as it is. */
const SHORT_NUMBER = /^-?\d{1,6}(?:\.\d{1,4})?$/;

/** Excel's own dates, which put the day first in Spanish. */
const SPANISH_DATES: Record<number, string> = { 14: "dd/mm/yyyy", 22: "dd/mm/yyyy h:mm" };

/**
 * A workbook keeps a number and its format, but not the region it was seen in: 3.5 was "3,5" in Madrid.
 * So it is written in the given language, with a doubt unless it is the same in both.
 */
export function displayNumber(value: number, numberFormat: NumberFormat, language: Language): CellValue {
  // Most numbers are like this, and formatting them would be a third of the time that a large sheet takes.
  if (numberFormat === GENERAL && SHORT_NUMBER.test(`${value}`)) {
    const text = language === "es" ? `${value}`.replace(".", ",") : `${value}`;
    return Number.isInteger(value) ? { text } : { text, doubt: "regional" };
  }
  const isBuiltIn = typeof numberFormat === "number";
  const show = (locale: Language) => {
    const pattern = isBuiltIn
      ? (locale === "es" && SPANISH_DATES[numberFormat]) || getFormatFromId(numberFormat)
      : numberFormat;
    return tidy(format(pattern.replace(CURRENCY_REGION, "$1]"), value, { locale, throws: false }));
  };
  const text = show(language);
  if (text.startsWith("##")) return { text, doubt: "lost" };
  const isRegional = (isBuiltIn && !FIXED_FORMATS.has(numberFormat)) || text !== show(language === "es" ? "en" : "es");
  return isRegional ? { text, doubt: "regional" } : { text };
}
