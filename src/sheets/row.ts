import ansis from "ansis";
import { printable } from "../i18n/printable.ts";
import { MAX_CELL } from "./problem.ts";

const HUGE = 40_000;

/**
 * Why a cell's text may not be what its author saw. `regional`: it is written differently in other countries.
 * `lost`: it is an error, or has a superscript. `badQuotes`: nothing shows where the cell ends.
 */
export type Doubt = "regional" | "lost" | "badQuotes";

export interface CellValue {
  /** With its line breaks. */
  text: string;
  doubt?: Doubt;
}

/** A cell that is not blank, and its place in the file. Rows count from 1, and columns from 0. */
export interface FilledCell extends CellValue {
  row: number;
  column: number;
  isHidden?: boolean;
}

export interface Row {
  /** As the spreadsheet shows it, from 1. */
  number: number;
  /** The text of each cell, on one line. */
  cells: string[];
  /** The same cells in full, where they are not blank. */
  details: (FilledCell | undefined)[];
}

/** Rows of equal length, without the blank rows and columns. */
export interface Spreadsheet {
  rows: Row[];
  /** Where each column stands in the file, from 0, counting the blank ones too. */
  columns: number[];
}

/** A row for readers that need only its text. */
export interface SheetRow extends Pick<Row, "number" | "cells"> {
  /** The indexes of the cells that have a doubt. */
  unsure: number[];
}

/** Text on one line, with nothing that a terminal would run or that cannot be seen. */
export function tidy(text: string): string {
  // Far past every limit, a text is refused whatever follows, and tidying megabytes of it would only take memory.
  const isHuge = text.length > HUGE && text.slice(0, HUGE).replace(/\s+/g, "").length > HUGE / 4;
  const kept = isHuge ? text.slice(0, HUGE) : text;
  // What is removed may have stood between two spaces.
  return printable(ansis.strip(kept).replaceAll("\u200b", "")).replace(/ {2,}/g, " ").normalize();
}

/** The same for each line, keeping the line breaks between them. */
export function tidyLines(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map((line) => line && tidy(line))
    .join("\n")
    .trim();
}

export function isTooLong(text: string): boolean {
  // A character takes one or two code units, so only the lengths in between need counting.
  return text.length > MAX_CELL && (text.length > 2 * MAX_CELL || [...text].length > MAX_CELL);
}
