import { copyFileSync, readFileSync, statSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { blobOf, day, documentOf, entries, storeAt } from "../../../test/support/logs.ts";
import { scratch } from "../../../test/support/scratch.ts";
import { textOfDatabase } from "../../../test/support/sqlite-bytes.ts";
import { collectGarbage } from "./blobs.ts";
import { removeDocument } from "./documents.ts";
import { SqliteFile } from "./file.ts";

/** Every name, or copy of one, in the bytes of a database and its write-ahead log. */
const namesIn = (db: string) => (textOfDatabase(db).match(/(?<=<name )[\w ]+(?=>)/g) ?? []).sort();

test("each removal leaves nothing of its documents, their old versions or their blobs, and no copy of others", async () => {
  const db = scratch("ludoteca.db");
  const { documents, blobs } = await storeAt(db);
  let kept = Array.from({ length: 120 }, (_, index) => index);
  // Their sizes vary, so that SQLite keeps rebalancing them.
  const textOf = (name: string, seed: number) => `<name ${name}>`.padEnd(30 + ((seed * 137) % 1500), ".");
  const decks = await Promise.all(kept.map((id) => blobs.put(blobOf(textOf(`blob ${id}`, id)))));
  for (let version = 1; version <= 3; version++) {
    for (const id of kept) {
      const [summary, body] = [`<name summary ${id} ${version}>`, textOf(`body ${id} ${version}`, id * version)];
      await documents.save(documentOf(`${id}`, { version, summary, body, blobs: [decks[id]] }));
    }
  }
  for (const step of [2, 3, 2, 1]) {
    const removed = kept.filter((_, index) => index % step === 0);
    kept = kept.filter((id) => !removed.includes(id));
    for (const id of removed) await documents.remove("set", `${id}`);
    expect(namesIn(db)).toEqual(kept.flatMap((id) => [`blob ${id}`, `body ${id} 3`, `summary ${id} 3`]).sort());
  }
});

test("a set that is saved a thousand times, among moves, takes the room of a few copies", async () => {
  const db = scratch("ludoteca.db");
  const store = await storeAt(db);
  const setBytes = 30_000;
  const empty = statSync(db).size;
  for (let version = 1; version <= 1000; version++) {
    await store.documents.save(documentOf("SET", { version, body: "q".repeat(setBytes + ((version * 37) % 5000)) }));
    if (version % 10 === 0) await store.logs.append(entries(`T${version}`, 1, ["move"]));
  }
  await store.close();
  expect(statSync(db).size - empty).toBeLessThan(4 * setBytes);
});

test("the removal of a document that was cut short is finished when the store opens", async () => {
  const db = scratch("ludoteca.db");
  const store = await storeAt(db);
  const deck = await store.blobs.put(blobOf("<name blob>"));
  await store.logs.append(entries("GROUP", 1, ["<name log>"], { uses: deck }));
  await store.documents.save(documentOf("A", { body: "<name body>", blobs: [deck], logs: ["GROUP"] }));
  const file = await SqliteFile.open(db);
  onTestFinished(() => file.close());
  file.exec("pragma secure_delete = on");
  await file.transaction(() => removeDocument(file, { kind: "set", id: "A" }));
  expect(new Set(namesIn(db))).toEqual(new Set(["blob", "body", "log"]));
  await storeAt(db);
  expect(namesIn(db)).toEqual([]);
});

test("a blob that is put again while it is half erased comes back whole", async () => {
  const db = scratch("ludoteca.db");
  const store = await storeAt(db);
  const blob = blobOf("0123456".repeat(100_000));
  const id = await store.blobs.put(blob);
  const file = await SqliteFile.open(db);
  onTestFinished(() => file.close());
  await collectGarbage(file, day(9));
  file.exec("delete from blob_parts where start = 0");
  expect(await store.blobs.get(id)).toBeUndefined();
  await store.blobs.put(blob);
  const reopened = await storeAt(db);
  expect(Buffer.compare(await reopened.blobs.get(id), blob.bytes)).toBe(0);
});

test("a class from format 1 leaves no pupil's name behind, not even one who had been removed from it", async () => {
  const db = scratch("ludoteca.db");
  copyFileSync("test/fixtures/format-1-classes.db", db);
  const { classes } = JSON.parse(readFileSync("test/fixtures/format-1-classes.json", "utf8"));
  const pupilsIn = () => [...new Set(textOfDatabase(db).match(/Casimiro|Eustaquia|Gumersinda/g))].sort();
  const { documents } = await storeAt(db);
  expect(pupilsIn()).toEqual(["Casimiro", "Eustaquia", "Gumersinda"]);
  await documents.remove("class", classes.playing.code);
  expect(pupilsIn()).toEqual(["Gumersinda"]);
});
