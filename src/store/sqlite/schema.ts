import { EVERY_COLUMN, StoreError } from "../store.ts";
import type { SqliteFile } from "./file.ts";

/** "LUDO", in the place that a SQLite header keeps for the program that owns the file. */
export const APPLICATION_ID = 0x4c55444f;

/** Migration n takes a database from version n - 1 to n. A released one never changes: add another. */
const migrations = [
  // A log is a linked list: its row in `tables` points at its last entry, and each entry at the one before.
  // With no index to keep, all the moves of a commit share the file's last page, rather than write one each.
  `create table entries (
     id integer primary key,
     previous integer,
     version integer not null,
     match integer not null,
     body text not null
   ) strict;

   create table tables (
     code text primary key,
     game text not null,
     last integer,
     version integer not null,
     opened integer not null,
     over integer not null,
     played integer not null,
     active_at text not null,
     uses text
   ) strict, without rowid;

   create index tables_by_use on tables (uses) where uses is not null;

   create table members (
     code text not null,
     person text not null,
     host integer not null,
     primary key (code, person)
   ) strict, without rowid;

   create index members_by_person on members (person);`,

  // A queue: for each removed log, the last of its entries that is still to be erased.
  "create table erasures (entry integer primary key) strict",
];

/** Brings a database up to date. One that is not ours to change is refused before anything is written to it. */
export async function migrate(file: SqliteFile): Promise<void> {
  await file.retryWhileLocked(() => {
    const version = versionOf(file);
    file.exec("pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on");
    if (version === 1) {
      checkLogColumns(file);
      // Version 1 deleted rows, which may have left stray copies of others: see erase.ts.
      file.exec("vacuum");
    }
    file.exec("pragma temp_store = memory");
  });
  await file.transaction(() => {
    // Asked again under the lock, as two processes may start together.
    for (const migration of migrations.slice(versionOf(file))) file.exec(migration);
    checkLogColumns(file);
    file.all("select entry from erasures limit 0");
    // Written even when unchanged, so that a read-only file is found out now and not at the first move.
    file.exec(`pragma application_id = ${APPLICATION_ID}; pragma user_version = ${migrations.length}`);
  });
}

function checkLogColumns(file: SqliteFile): void {
  file.all(`${EVERY_COLUMN}, last, previous, person, host from tables, entries, members limit 0`);
}

/** Throws for a database that belongs to another program, or to a newer release. A blank one has version 0. */
export function versionOf(file: SqliteFile): number {
  const [header] = file.all<{ owner: number; version: number; objects: number }>(
    `select application_id as owner, user_version as version, (select count(*) from sqlite_schema) as objects
     from pragma_application_id, pragma_user_version`,
  );
  const { owner = 0, version = 0, objects = 0 } = header ?? {};
  const blank = owner === 0 && version === 0 && objects === 0;
  if (!blank && owner !== APPLICATION_ID) throw new StoreError("foreign", `application_id ${owner}`);
  if (version > migrations.length) throw new StoreError("newer", `database version ${version}`);
  return version;
}
