import { createHash } from "node:crypto";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { limitPassed, type NewBlob, type Quota, type QuotaLimit } from "../blobs.ts";
import { checkpoint, PADDING } from "./erase.ts";
import type { SqliteFile } from "./file.ts";

/** A blob that nothing uses, and whose grace period has been ended or began before `:expired`. */
const IS_GARBAGE = `(grace_from is null or grace_from < :expired)
  and not exists (select 1 from tables where uses = blobs.id)
  and not exists (select 1 from document_blobs where blob = blobs.id)
  and not exists (select 1 from blob_blobs where blob = blobs.id)`;

const idOf = ({ bytes }: NewBlob) => createHash("sha256").update(bytes).digest("hex");

/** Call it in a transaction. */
export function putBlob(file: SqliteFile, blob: NewBlob, id = idOf(blob), owner: string | null = null): string {
  const { bytes, at, uses = [] } = blob;
  if (file.run("update blobs set grace_from = ?, owner = coalesce(owner, ?) where id = ?", [at, owner, id]) > 0)
    return id;
  file.run("insert into blobs values (?, ?, ?, ?)", [id, owner, bytes.length, at]);
  file.run(`insert into blob_contents values (?, ${PADDING}, coalesce(?, x''))`, [id, bytes]);
  for (const used of new Set(uses)) {
    file.run("insert into blob_blobs values (?, ?)", [id, used]);
    file.run("update blobs set grace_from = null where id = ?", [used]);
  }
  return id;
}

/** Call it in a transaction. */
export function putBlobWithin(file: SqliteFile, quota: Quota, blob: NewBlob): Result<string, QuotaLimit> {
  const id = idOf(blob);
  const isCounted = file.column("select id from blobs where id = ? and owner is not null", [id]).length > 0;
  const [stored] = file.all<Record<QuotaLimit, number>>(
    "select total(size) filter (where owner = ?) as perOwner, total(size) as total from blobs where owner is not null",
    [quota.owner],
  );
  const passed = !isCounted && stored && limitPassed(quota, stored, blob.bytes.length);
  return passed ? refuse(passed) : ok(putBlob(file, blob, id, quota.owner));
}

export function readBlob(file: SqliteFile, id: string): Uint8Array | undefined {
  const [row] = file.all<{ bytes: Uint8Array | ArrayBuffer }>("select bytes from blob_contents where id = ?", [id]);
  // Node's driver gives the one type, and libsql the other.
  return row && new Uint8Array(row.bytes);
}

/** Deletes the garbage and gives its ids. Each blob has a transaction of its own, so that moves are written in between. */
export async function collectGarbage(file: SqliteFile, expired: string | null = null): Promise<string[]> {
  const deleted: string[] = [];
  const findGarbage = () => file.column(`select id from blobs where ${IS_GARBAGE}`, { expired });
  for (const id of await file.retryWhileLocked(findGarbage)) {
    if (await file.transaction(() => deleteIfGarbage(file, id, expired))) deleted.push(id);
    await checkpoint(file);
  }
  // The blobs that those used may be garbage by now.
  return deleted.length > 0 ? [...deleted, ...(await collectGarbage(file, expired))] : [];
}

function deleteIfGarbage(file: SqliteFile, id: string, expired: string | null): boolean {
  if (file.run(`delete from blobs where id = :id and ${IS_GARBAGE}`, { id, expired }) === 0) return false;
  file.run("delete from blob_contents where id = ?", [id]);
  file.run("delete from blob_blobs where id = ?", [id]);
  return true;
}
