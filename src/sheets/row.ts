import ansis from "ansis";
import { printable } from "../tables/model/names.ts";
import { MAX_CELL } from "./problem.ts";

export interface SheetRow {
  /** As the spreadsheet shows it, from 1. */
  number: number;
  cells: string[];
  /** The indexes of the cells whose text may not be what their author saw. */
  unsure: number[];
}

/** A cell that is not blank, and its place in the file. */
export interface Cell {
  row: number;
  column: number;
  text: string;
  sure: boolean;
}

/** Text on one line, with nothing that a terminal would run or that cannot be seen. */
export function tidy(text: string): string {
  // What is removed may have stood between two spaces.
  return printable(ansis.strip(text).replaceAll("\u200b", "")).replace(/ {2,}/g, " ").normalize();
}

export function isTooLong(text: string): boolean {
  // A character takes one or two code units, so only the lengths in between need counting.
  return text.length > MAX_CELL && (text.length > 2 * MAX_CELL || [...text].length > MAX_CELL);
}
