import { isDateFormat } from "numfmt";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { Grid } from "../grid.ts";
import type { SheetProblem } from "../problem.ts";
import { type SheetRow, tidy } from "../row.ts";
import { displayNumber, type ShownValue } from "./number-format.ts";
import { openWorkbook, Runs, type Workbook } from "./workbook.ts";
import { elements, TooMuchXml, type XmlElement } from "./xml.ts";
import { unzip } from "./zip.ts";

const DAYS_FROM_1900_TO_1904 = 1462;
const LOST: ShownValue = { text: "?", sure: false };

/** The usual XLSX readers drop number formats, so that 50% comes back as 0.5 and 007 as 7. This one applies them. */
export function parseXlsx(bytes: Uint8Array): Result<SheetRow[], SheetProblem> {
  try {
    const files = unzip(bytes);
    if (!files.ok) return files;
    const workbook = openWorkbook(files.value);
    return workbook ? readRows(workbook) : refuse({ code: "notASheet" });
  } catch (error) {
    // The zip and XML libraries throw on a damaged file.
    return refuse({ code: error instanceof TooMuchXml ? "largeSheet" : "notASheet" });
  }
}

function readRows(workbook: Workbook): Result<SheetRow[], SheetProblem> {
  const grid = new Grid();
  let [lastRow, column] = [0, 0];
  let stored: Stored = { runs: new Runs() };
  for (const element of elements(workbook.sheet)) {
    const { name, parent, attributes, text } = element;
    if (name === "v") stored.value = text;
    else if (name === "f") stored.isFormula = true;
    else if (name === "row") [lastRow, column] = [Number(attributes.r ?? lastRow + 1), 0];
    else if (name === "c") {
      // A row or a cell with no address follows the one before.
      const row = Number(parent?.attributes.r ?? lastRow + 1);
      column = attributes.r ? columnOf(attributes.r) : column + 1;
      grid.add({ row, column, ...displayCell(element, stored, workbook) });
      if (grid.overflows) return refuse({ code: "largeSheet" });
      stored = { runs: new Runs() };
    } else stored.runs.add(element);
  }
  return ok(grid.rows());
}

/** What was found inside a cell's element. */
interface Stored {
  runs: Runs;
  value?: string;
  isFormula?: boolean;
}

function displayCell({ attributes }: XmlElement, { runs, value, isFormula }: Stored, workbook: Workbook): ShownValue {
  const { t: type = "n", s: style = 0 } = attributes;
  if (type === "str" && value !== undefined) return { text: tidy(value), sure: true };
  if (!value) return isFormula ? LOST : runs.display();
  if (type === "s") return workbook.strings[Number(value)] ?? LOST;
  // A truth value shows in the language of its author's Excel, and an error is no answer.
  if (type === "b") return { text: value === "1" ? "TRUE" : "FALSE", sure: false };
  if (type !== "n" || !Number.isFinite(Number(value))) return { text: tidy(value), sure: false };

  const format = workbook.formats[Number(style)] ?? 0;
  const isShifted = workbook.datesFrom1904 && typeof format === "string" && isDateFormat(format);
  return displayNumber(Number(value) + (isShifted ? DAYS_FROM_1900_TO_1904 : 0), format);
}

/** "AB12" is in column 28. */
function columnOf(address: string): number {
  return [...address.replace(/\d+$/, "")].reduce((column, letter) => column * 26 + Number.parseInt(letter, 36) - 9, 0);
}
