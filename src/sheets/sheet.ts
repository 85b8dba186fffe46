import { ok, type Result, refuse } from "../engine/result.ts";
import { parseCsv } from "./csv.ts";
import { MAX_MEGABYTES, MEGABYTE, type SheetProblem } from "./problem.ts";
import { isTooLong, type SheetRow } from "./row.ts";
import { decodeText } from "./text.ts";
import { parseXlsx } from "./xlsx/xlsx.ts";

const ZIP = [0x50, 0x4b, 3, 4];
/** How the old .xls and workbooks with a password begin. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

/** The rows of a CSV, of pasted text or of an XLSX workbook. */
export function readSheet(bytes: Uint8Array, encoding = "utf-8", fatal = true): Result<SheetRow[], SheetProblem> {
  const file = openFile(bytes, encoding, fatal);
  if (!file.ok) return file;
  const rows = typeof file.value === "string" ? parseCsv(file.value, hasTwoCells) : ok(file.value);
  const long = rows.ok && rows.value.find((row) => row.cells.some(isTooLong));
  return long ? refuse({ code: "longCell", row: long.number }) : rows;
}

/** The rows of a workbook, or the text of any other file. */
export function openFile(bytes: Uint8Array, encoding: string, fatal = true): Result<SheetRow[] | string, SheetProblem> {
  if (bytes.length > MAX_MEGABYTES * MEGABYTE) return refuse({ code: "largeFile" });
  if (startsWith(bytes, COMPOUND_FILE)) return refuse({ code: "notASheet" });
  return startsWith(bytes, ZIP) ? parseXlsx(bytes) : decodeText(bytes, encoding, fatal);
}

function startsWith(bytes: Uint8Array, signature: number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

function hasTwoCells(cells: string[]): boolean {
  return cells.filter(Boolean).length >= 2;
}
