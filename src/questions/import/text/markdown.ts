// The Markdown that a chatbot writes: code fences, tables, bold type and italics.
import { ok, type Result, refuse } from "../../../engine/result.ts";
import { Grid } from "../../../sheets/grid.ts";
import type { SheetProblem } from "../../../sheets/problem.ts";
import { type Spreadsheet, tidyLines } from "../../../sheets/row.ts";

const FENCE = /^ {0,3}```[\w-]* *$/;
/** The line under a table's header, such as `| --- | :-: |`. */
const DIVIDER = /^(?=.*\|)(?=.*-)[ \t|:-]+$/;

export const BOLD = /(^|[^\p{L}\d*`])\*\*([^*\s](?:[^*]*[^*\s])?)\*\*(?![\p{L}\d*])/gu;
/** Only around words, so that "2*3*4" and "int *p" keep their signs. Underscores stay: "_at_" asks for two letters. */
const ITALICS = /(^|[\s(¿¡«"“])\*([\p{L}¿¡](?:[^*]*[\p{L}\d.?!…])?)\*(?![^\s.,;:?!)»"”])/gu;

export const withoutItalics = (text: string) => text.replace(ITALICS, "$1$2");

export const withoutEmphasis = (text: string) => withoutItalics(text.replace(BOLD, "$1$2"));

/** What is inside code fences, if there are any, with the other lines left blank so that rows keep their numbers. */
export function insideFences(file: string): string | undefined {
  if (!file.includes("```")) return;
  let isInside = false;
  const lines = file.split("\n").map((line) => {
    if (!FENCE.test(line)) return isInside ? line : "";
    isInside = !isInside;
    return "";
  });
  return lines.some(Boolean) ? lines.join("\n") : undefined;
}

/** The rows of all the tables. The talk around them has no bars, and is left out. */
export function parseMarkdownTable(file: string): Result<Spreadsheet, SheetProblem> | undefined {
  if (!file.includes("|")) return;
  const lines = file.split("\n");
  const isDivider = (line: string) => line.length < 2000 && DIVIDER.test(line);
  const header = lines.findIndex((line, index) => line.includes("|") && isDivider(lines[index + 1] ?? ""));
  if (header < 0) return;

  const grid = new Grid();
  for (const [index, line] of lines.entries()) {
    if (index < header || !line.includes("|") || isDivider(line)) continue;
    // A bar inside a cell is written `\|`, and hides as NUL while the line is split.
    const cells = line.trim().replaceAll("\\|", "\0").replace(/^\|/, "").split("|");
    for (const [column, cell] of cells.entries()) if (cell) grid.add({ row: index + 1, column, text: textOf(cell) });
    if (grid.overflows) return refuse({ code: "largeSheet" });
  }
  return ok(grid.sheet());
}

function textOf(cell: string): string {
  const text = tidyLines(cell.replaceAll("\0", "|").replace(/<br ?\/?>/gi, "\n"));
  return withoutEmphasis(text).replace(/^`([^`]+)`$/, "$1");
}
