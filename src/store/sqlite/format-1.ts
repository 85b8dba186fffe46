import { bytesOfMaterial, documentOfClass, isMove, type OldRow } from "../format-1.ts";
import { putBlob } from "./blobs.ts";
import { writeDocument } from "./documents.ts";
import type { SqliteFile } from "./file.ts";
import { readRows, removeLog } from "./logs.ts";

/** Fills the new tables and columns of format 2. Call it in the migration's transaction. */
export function convertFormat1(file: SqliteFile): void {
  // Blobs go first, so that a class finds its deck there.
  convertLogs(file, "material", (row, code) => putBlob(file, { bytes: bytesOfMaterial(row), at: row.at }, code));
  convertLogs(file, "class", (row) => writeDocument(file, documentOfClass(row)));

  file.exec("update tables set match_played = played");
  for (const code of file.column("select code from tables where played and opened > 1")) {
    if (!readRows(file, code).some(isMove)) file.run("update tables set match_played = 0 where code = ?", [code]);
  }
}

/** One log at a time, as a deck may take megabytes. */
function convertLogs(file: SqliteFile, game: string, convert: (last: OldRow, code: string) => void): void {
  const lastRow = "select tables.version, active_at as at, body from tables join entries on id = last where code = ?";
  for (const code of file.column("select code from tables where game = ?", [game])) {
    for (const row of file.all<OldRow>(lastRow, [code])) convert(row, code);
    removeLog(file, code);
  }
}
