import Papa from "papaparse";
import { ok, type Result, refuse } from "../engine/result.ts";
import { Grid } from "./grid.ts";
import type { SheetProblem } from "./problem.ts";
import { mendQuotes } from "./quotes.ts";
import { type SheetRow, tidy } from "./row.ts";

/** The rarest in prose come first, and win a tie: "1,5;2,5" is two cells. */
const SEPARATORS = ["\t", ";", "|", ","];
const SAMPLE_LENGTH = 20_000;

/** Whether a row shows that its separator is the right one. */
export type Evidence = (cells: string[]) => boolean;

export function parseCsv(text: string, isEvidence: Evidence): Result<SheetRow[], SheetProblem> {
  const grid = new Grid();
  let problem: SheetProblem | undefined;
  let row = 0;
  eachRow(text, findSeparator(text, isEvidence), ({ data, errors }, parser) => {
    row++;
    for (const [column, cell] of data.entries()) if (cell) grid.add({ row, column, text: tidy(cell), sure: true });
    if (errors.length > 0) problem = { code: "badQuotes", row };
    else if (grid.overflows) problem = { code: "largeSheet" };
    if (problem) parser.abort();
  });
  return problem ? refuse(problem) : ok(grid.rows());
}

/** Papa's own guess wants rows of equal length, which a title above the header defeats. */
function findSeparator(text: string, isEvidence: Evidence): string {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  // With no evidence, one that occurs at least keeps the quotes from being blamed.
  let best = { separator: SEPARATORS.find((separator) => sample.includes(separator)) ?? ",", rows: 0 };
  for (const separator of SEPARATORS) {
    let rows = 0;
    eachRow(sample, separator, ({ data }) => {
      if (isEvidence(data.map(tidy))) rows++;
    });
    if (rows > best.rows) best = { separator, rows };
  }
  return best.separator;
}

function eachRow(text: string, delimiter: string, step: Papa.ParseConfig<string[]>["step"]): void {
  const source = mendQuotes(withoutBlankEnd(text, delimiter), delimiter);
  Papa.parse(`${source}\n`, { delimiter, newline: "\n", fastMode: false, step });
}

/** A sheet that was formatted to its last row is saved with a million blank ones, which are slow to parse. */
function withoutBlankEnd(text: string, delimiter: string): string {
  let end = text.length;
  while (text[end - 1] === "\n" || text[end - 1] === delimiter) end--;
  return text.slice(0, end);
}
