export const MAX_MEGABYTES = 2;
export const MAX_UNPACKED_MEGABYTES = 20;
export const MAX_CELL = 500;
export const MAX_ROWS = 10_000;
export const MAX_COLUMNS = 50;
export const MAX_CELLS = 40_000;

export type SheetProblem =
  | { code: "largeFile" | "largeUnpacked" | "largeSheet" | "notASheet" | "document" }
  | { code: "unknownEncoding" | "wrongEncoding"; encoding: string }
  | { code: "longCell" | "badQuotes"; row: number };
