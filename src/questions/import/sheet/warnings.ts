// What is probably wrong in a row that can be read all the same.
import type { FilledCell } from "../../../sheets/row.ts";
import type { Warning } from "../problem.ts";

const MONTHS = ["ene|jan", "feb", "mar", "abr|apr", "may", "jun", "jul", "ago|aug", "sept?", "oct", "nov", "dic|dec"];
const MONTH = `(${MONTHS.join("|")})\\.?`;
/** How Excel shows a typed 1/2 or 1/20, here and there: "01-feb", "2-Jan", "ene-20", or a whole date of these years. */
const DATES = [
  new RegExp(`^(\\d\\d?)-${MONTH}$`, "i"),
  new RegExp(`^${MONTH}-(\\d\\d?)$`, "i"),
  /^(0?\d|1[0-2])\/(0?\d|1[0-2])\/(?:20)?[2-9]\d$/,
  /^20[2-9]\d-(0\d|1[0-2])-(0\d|1[0-2])(?: 0?0:00:00)?$/,
];

export function warningsOf(cells: FilledCell[]): Warning[] {
  const warnings = cells.flatMap(({ row, text, doubt }): Warning[] => {
    const fraction = fractionBehind(text);
    if (fraction) return [{ code: "fractionAsDate", row, text, fraction }];
    return doubt === "regional" ? [{ code: "regionalCell", row, text }] : [];
  });
  const hidden = cells.find((cell) => cell.isHidden);
  return hidden ? [{ code: "hiddenRow", row: hidden.row }, ...warnings] : warnings;
}

/** Day and month swap places between countries, so the smaller is taken for the numerator. */
function fractionBehind(text: string): string | undefined {
  const parts = DATES.map((date) => date.exec(text)).find(Boolean);
  const monthOf = (name: string) => MONTHS.findIndex((month) => new RegExp(month, "i").test(name)) + 1;
  return parts
    ?.slice(1)
    .map((part) => Number(part) || monthOf(part))
    .sort((a, b) => a - b)
    .join("/");
}
