// Erases removed logs from the bytes of the file, a few entries at a time, so that moves are written in between.
//
// Deleting their rows would not do it. A delete makes SQLite rebalance its B-tree, moving nearby rows between pages,
// and `secure_delete` does not wipe the places that they leave. Those stray copies would outlive their own logs, and
// only VACUUM, which rewrites the whole file, would remove them. So a live entry is never moved: a removed one
// is overwritten where it lies with a tombstone (an empty row of version 0), which needs no rebalancing.
import { setTimeout } from "node:timers/promises";
import { StoreError } from "../store.ts";
import type { SqliteFile } from "./file.ts";

const PAGE_BYTES = 4096;
/** What one transaction may rewrite. More would save syncs, and make moves wait longer. */
const SLICE_BYTES = 100 * PAGE_BYTES;
/** Rebalancing involves three pages side by side, and a page holds at most 410 rows. */
const MARGIN_ROWS = 3 * 410;

/** Call it in a transaction. The log is gone at once, and its entries wait in `erasures`, even through a crash. */
export function removeLog(file: SqliteFile, code: string): void {
  file.run("insert into erasures select last from tables where code = ? and last is not null", [code]);
  file.run("delete from members where code = ?", [code]);
  file.run("delete from tables where code = ?", [code]);
}

/** Erases all that waits in `erasures`, and then empties the write-ahead log, which holds older copies of pages. */
export async function eraseRemovedLogs(file: SqliteFile): Promise<void> {
  while (await file.transaction(() => eraseSlice(file))) {
    await setTimeout(1);
    // Left to itself, SQLite would checkpoint ten slices at once, and hold the event loop for that long.
    await file.retryWhileLocked(() => file.all("pragma wal_checkpoint(passive)"));
    await setTimeout(1);
  }
  const [checkpoint] = await file.retryWhileLocked(() => file.all<{ busy: number }>("pragma wal_checkpoint(truncate)"));
  if (checkpoint?.busy) throw new StoreError("unavailable", "Another connection is using the write-ahead log");
}

/** Gives whether there may be more. It goes from the highest id down, so entries that share a page go together. */
function eraseSlice(file: SqliteFile): boolean {
  let bytes = 0;
  let reclaimedDownTo = Number.POSITIVE_INFINITY;
  const erased: number[] = [];
  while (bytes < SLICE_BYTES) {
    const [entry] = file.all<{ id: number; previous: number | null; size: number }>(
      "select id, previous, octet_length(body) as size from entries where id = (select max(entry) from erasures)",
    );
    if (!entry) break;
    file.run("update entries set previous = null, version = 0, match = 0, body = '' where id = ?", [entry.id]);
    file.run("delete from erasures where entry = ?", [entry.id]);
    if (entry.previous !== null) file.run("insert into erasures values (?)", [entry.previous]);
    erased.push(entry.id);
    bytes += PAGE_BYTES + entry.size;
  }
  for (const id of erased) {
    if (id < reclaimedDownTo) reclaimedDownTo = reclaimAround(file, id);
  }
  return bytes >= SLICE_BYTES;
}

/**
 * Frees the pages in the middle of the run of tombstones around an id, and gives the id below that run.
 * The margin left at each end keeps the rebalancing away from live entries.
 */
function reclaimAround(file: SqliteFile, id: number): number {
  const [run = { below: 0, above: 0 }] = file.all<{ below: number; above: number }>(
    `select coalesce((select id from entries where id < :id and version > 0 order by id desc limit 1), 0) as below,
            coalesce((select id from entries where id > :id and version > 0 order by id limit 1),
                     (select max(id) + 1 from entries)) as above`,
    { id },
  );
  if (run.above - run.below > 2 * MARGIN_ROWS) {
    file.run(
      `delete from entries where id
       between (select id from entries where id > ? order by id limit 1 offset ${MARGIN_ROWS})
           and (select id from entries where id < ? order by id desc limit 1 offset ${MARGIN_ROWS})`,
      [run.below, run.above],
    );
  }
  return run.below;
}
