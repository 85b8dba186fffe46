import { bytesOfMaterial, documentOfClass, isMove, type OldRow } from "../format-1.ts";
import { putBlob } from "./blobs.ts";
import type { Query } from "./database.ts";
import { insertDocument } from "./documents.ts";
import { readRows } from "./logs.ts";

/** Fills the new tables and columns of format 2. Call it in the migration's transaction. */
export async function convertFormat1(query: Query): Promise<void> {
  // Blobs go first, so that a class finds its deck there.
  await convertLogs(query, "material", (row, code) =>
    putBlob(query, { bytes: bytesOfMaterial(row), at: row.at }, code),
  );
  await convertLogs(query, "class", (row) => insertDocument(query, documentOfClass(row)));

  await query("update tables set match_played = true where played");
  for (const { code } of await query<{ code: string }>("select code from tables where played and opened > 1")) {
    const rows = await readRows(query, code);
    if (!rows.some(isMove)) await query("update tables set match_played = false where code = $1", [code]);
  }
}

/** One log at a time, as a deck may take megabytes. */
async function convertLogs(query: Query, game: string, convert: (last: OldRow, code: string) => Promise<unknown>) {
  const lastRow =
    "select version, active_at as at, body from tables join entries using (code, version) where code = $1";
  for (const { code } of await query<{ code: string }>("select code from tables where game = $1", [game])) {
    const [row] = await query<Omit<OldRow, "at"> & { at: Date }>(lastRow, [code]);
    if (row) await convert({ ...row, at: row.at.toISOString() }, code);
  }
  await query("delete from tables where game = $1", [game]);
}
