import { copyFileSync, statSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { bodiesOf, day, entries, storeAt } from "../../../test/support/logs.ts";
import { scratch } from "../../../test/support/scratch.ts";
import { textOfDatabase } from "../../../test/support/sqlite-bytes.ts";
import type { Store } from "../store.ts";
import { SqliteFile } from "./file.ts";
import { removeLog } from "./logs.ts";

const codesOf = (prefix: string, count: number) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

/** Plays some logs side by side, so that their entries, of many sizes, share pages. Each entry names its log. */
async function play(store: Store, codes: string[], moves: number): Promise<void> {
  for (let version = 1; version <= moves; version++) {
    const bodyOf = (code: string, index: number) =>
      `<name of ${code}>`.padEnd(40 + ((index * version * 37) % 900), ".");
    await Promise.all(codes.map((code, index) => store.logs.append(entries(code, version, [bodyOf(code, index)]))));
  }
}

/** The log named by each entry, or copy of one, in the bytes of a database and its write-ahead log. */
function namesIn(db: string): string[] {
  return textOfDatabase(db).match(/(?<=<name of )\w+(?=>)/g) ?? [];
}

async function connectTo(db: string): Promise<SqliteFile> {
  const file = await SqliteFile.open(db);
  onTestFinished(() => file.close());
  return file;
}

test("each removal leaves nothing of its logs in the files, and no stray copy of the others", async () => {
  const db = scratch("ludoteca.db");
  const store = await storeAt(db);
  let kept = codesOf("T", 300);
  await play(store, kept, 20);
  for (const step of [2, 3, 2, 5, 1]) {
    const removed = kept.filter((_, index) => index % step === 0);
    kept = kept.filter((code) => !removed.includes(code));
    await store.logs.remove(removed);
    expect(namesIn(db).sort()).toEqual(kept.flatMap((code) => Array(20).fill(code)).sort());
  }
});

test("the room of expired logs is used again, and the logs around them stay whole and uncopied", async () => {
  const db = scratch("ludoteca.db");
  const store = await storeAt(db);
  const sizes: number[] = [];
  const kept: string[] = [];
  for (const round of "ABC") {
    await play(store, codesOf(round, 200), 50);
    await store.logs.append(entries(`KEPT${round}`, 1, [`<name of KEPT${round}>`], { at: day(9) }));
    kept.push(`KEPT${round}`);
    while ((await store.sweep({ unplayed: day(5), played: day(5) })).length > 0);
    sizes.push(statSync(db).size);
    expect(namesIn(db).sort()).toEqual(kept);
  }
  // With no reuse it would be three times as large.
  expect(sizes[2]).toBeLessThan(sizes[0] * 1.75);
  for (const code of kept) expect(await bodiesOf(store, code)).toEqual([`<name of ${code}>`]);
});

test("moves are written while a long log is being erased", async () => {
  const db = scratch("ludoteca.db");
  const store = await storeAt(db);
  await store.logs.append(entries("LONG", 1, Array(5000).fill("a")));
  const removed = store.logs.remove(["LONG"]).then(() => "removed");
  expect(await Promise.race([removed, store.logs.append(entries("A", 1, ["a"]))])).toBe(true);
  expect(await bodiesOf(store, "LONG")).toEqual([]);
  await removed;
});

test("a removal that was cut short is finished when the store opens", async () => {
  const db = scratch("ludoteca.db");
  await play(await storeAt(db), ["GONE", "KEPT"], 3);
  const file = await connectTo(db);
  await file.transaction(() => removeLog(file, "GONE"));
  expect(namesIn(db)).toContain("GONE");
  await storeAt(db);
  expect(namesIn(db)).toEqual(["KEPT", "KEPT", "KEPT"]);
});

test("a reader that holds on to the write-ahead log only delays its emptying", async () => {
  const db = scratch("ludoteca.db");
  const store = await storeAt(db);
  await play(store, ["GONE"], 3);
  const reader = await connectTo(db);
  reader.exec("begin; select count(*) from entries");
  await store.logs.remove(["GONE"]);
  expect(namesIn(db)).toContain("GONE");
  reader.exec("commit");
  await expect.poll(() => namesIn(db), { interval: 300 }).toEqual([]);
});

test("what a database of format 1 still holds of deleted rows is gone once it is opened", async () => {
  const db = scratch("ludoteca.db");
  copyFileSync("test/fixtures/format-1.db", db);
  (await connectTo(db)).exec(`pragma journal_mode = wal; pragma secure_delete = off;
    insert into entries values (null, null, 1, 1, '<name of GONE>'); delete from entries where id = last_insert_rowid()`);
  expect(namesIn(db)).toContain("GONE");
  await storeAt(db);
  expect(namesIn(db)).toEqual([]);
});
