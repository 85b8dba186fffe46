import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { bodiesOf, databasesAt, entries, storeAt } from "../../../test/support/logs.ts";
import { scratch } from "../../../test/support/scratch.ts";
import { storeSuite } from "../../../test/support/store-suite.ts";
import { loadDriver } from "./driver.ts";
import { SqliteFile } from "./file.ts";

const connect = await loadDriver();

storeSuite(databasesAt(async () => scratch("ludoteca.db")));

test("waits for another's lock while timers and reads go on", async () => {
  const file = scratch("ludoteca.db");
  const store = await storeAt(file);
  const other = connect(file);
  other.exec("begin immediate");
  const written = store.logs.append(entries("A", 1, ["a"]));
  expect(await Promise.race([written, setTimeout(100, "waiting")])).toBe("waiting");
  expect(await bodiesOf(store, "A")).toEqual([]);
  other.exec("commit");
  expect(await written).toBe(true);
});

test("every connection asks for a full sync", async () => {
  const file = await SqliteFile.open(scratch("ludoteca.db"));
  expect(file.all("pragma fullfsync")).toEqual([{ fullfsync: 1 }]);
  file.close();
});

const spoilers = {
  damaged: [
    (file: string) => writeFileSync(file, "not a database ".repeat(99)),
    (file: string) => truncateSync(file, 9000),
  ],
  foreign: [(file: string) => connect(file).exec("pragma application_id = 0; pragma wal_checkpoint(truncate)")],
  newer: [(file: string) => connect(file).exec("pragma user_version = 99; pragma wal_checkpoint(truncate)")],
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
