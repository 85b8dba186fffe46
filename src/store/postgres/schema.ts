import type { Client } from "pg";
import { EVERY_COLUMN, StoreError } from "../store.ts";

/** Migration n takes a database from version n - 1 to n. A released one never changes: add another. */
const migrations = [
  // The room left in each page lets a move rewrite its table's row without touching an index.
  `create table tables (
     code text collate "C" primary key,
     game text not null,
     version integer not null,
     opened integer not null,
     over boolean not null,
     played boolean not null,
     active_at timestamptz not null,
     uses text collate "C",
     members jsonb
   ) with (fillfactor = 80);

   create index tables_by_use on tables (uses) where uses is not null;
   create index tables_by_member on tables using gin (members jsonb_path_ops);

   create table entries (
     code text collate "C" not null references tables on delete cascade,
     version integer not null,
     match integer not null,
     body text not null,
     primary key (code, version)
   );`,
];

/** Brings a database up to date. On a failure, ending the connection undoes it all. */
export async function migrate(client: Client): Promise<void> {
  const { server_encoding: encoding } = (await client.query("show server_encoding")).rows[0];
  if (encoding !== "UTF8") throw new StoreError("unavailable", `its encoding is ${encoding}, and must be UTF8`);
  // Servers that start together pass through here one at a time.
  await client.query(`begin;
    select pg_advisory_xact_lock(hashtext('ludoteca'));
    create table if not exists ludoteca_migrations (version integer primary key)`);
  const version = (await client.query("select version from ludoteca_migrations")).rows.length;
  if (version > migrations.length) throw new StoreError("newer", `database version ${version}`);
  for (const migration of migrations.slice(version)) {
    await client.query(migration);
    await client.query("insert into ludoteca_migrations select count(*) + 1 from ludoteca_migrations");
  }
  await client.query(`${EVERY_COLUMN}, members from tables join entries using (code) limit 0; commit`);
}
