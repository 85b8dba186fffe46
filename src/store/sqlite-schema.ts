import type Database from "libsql";
import { StoreError } from "./store.ts";

/** Migration n takes a database from version n - 1 to n. A released one never changes: add another. */
const migrations = [
  `create table entries (
     code text not null,
     version integer not null,
     match integer not null,
     body text not null,
     primary key (code, version)
   ) strict, without rowid;

   create table tables (
     code text primary key,
     game text not null,
     opened integer not null,
     over integer not null,
     played integer not null,
     active_at text not null,
     uses text
   ) strict, without rowid;

   create table members (
     code text not null,
     person text not null,
     host integer not null,
     primary key (code, person)
   ) strict, without rowid;

   create index members_by_person on members (person);`,
];

/** Brings a database up to date. Run it in a write transaction, so that two processes may start together. */
export function migrate(database: Database.Database): void {
  const version = Number(database.prepare("pragma user_version").pluck().all()[0]);
  if (version > migrations.length) throw new StoreError("newer", `database version ${version}`);
  for (const migration of migrations.slice(version)) database.exec(migration);
  // Written even when unchanged, so that a read-only file is found out now and not at the first move.
  database.exec(`pragma user_version = ${migrations.length}`);
}
