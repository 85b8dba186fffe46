import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import Database from "libsql";
import { expect, test } from "vitest";
import { bodiesOf, entries, storeAt } from "../../test/support/logs.ts";
import { scratch } from "../../test/support/scratch.ts";
import { storeSuite } from "../../test/support/store-suite.ts";

storeSuite(async () => scratch("ludoteca.db"));

test("waits for another's lock while timers and reads go on", async () => {
  const file = scratch("ludoteca.db");
  const store = await storeAt(file);
  const other = new Database(file);
  other.exec("begin immediate");
  const written = store.append(entries("A", 1, ["a"]));
  expect(await Promise.race([written, setTimeout(100, "waiting")])).toBe("waiting");
  expect(await bodiesOf(store, "A")).toEqual([]);
  other.exec("commit");
  expect(await written).toBe(true);
});

test("leaves nothing of a removed log in its files", async () => {
  const file = scratch("ludoteca.db");
  const store = await storeAt(file);
  const codes = Array.from({ length: 300 }, (_, index) => `T${index}`);
  for (let version = 1; version <= 20; version++) {
    const bodyOf = (index: number) => `<name of T${index}>`.padEnd(40 + ((index * version * 37) % 900), ".");
    await Promise.all(codes.map((code, index) => store.append(entries(code, version, [bodyOf(index)]))));
  }
  const kept = codes.filter((_, index) => index % 10 === 0);
  await store.remove(codes.filter((code) => !kept.includes(code)));

  const bytes = readdirSync(dirname(file)).map((name) => readFileSync(join(dirname(file), name), "latin1"));
  expect(new Set(bytes.join("").match(/(?<=<name of )T\d+(?=>)/g))).toEqual(new Set(kept));
});

const spoilers = {
  damaged: [
    (file: string) => writeFileSync(file, "not a database ".repeat(99)),
    (file: string) => truncateSync(file, 9000),
  ],
  foreign: [(file: string) => new Database(file).exec("pragma application_id = 0; pragma wal_checkpoint(truncate)")],
  newer: [(file: string) => new Database(file).exec("pragma user_version = 99; pragma wal_checkpoint(truncate)")],
};

test.each(Object.entries(spoilers))("refuses a %s database, and leaves it as it is", async (code, spoils) => {
  for (const spoil of spoils) {
    const [source, file] = [scratch("source.db"), scratch("ludoteca.db")];
    await (await storeAt(source)).close();
    writeFileSync(file, readFileSync(source));
    spoil(file);
    const before = readFileSync(file);
    await expect(storeAt(file)).rejects.toMatchObject({ code });
    expect(readFileSync(file).equals(before)).toBe(true);
  }
});
