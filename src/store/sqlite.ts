import { mkdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import Database from "libsql";
import { migrate } from "./sqlite-schema.ts";
import { type Append, type Filter, type Row, type Store, StoreError } from "./store.ts";

type Value = string | number | null;

/** Opens a SQLite file as a store, making it and its folder on first use. */
export async function openSqlite(path: string): Promise<Store> {
  try {
    mkdirSync(dirname(path), { recursive: true });
    // The file holds the secrets of matches in play, and the system explains a bad path better than SQLite does.
    await (await open(path, "a", 0o600)).close();
    return new SqliteStore(new Database(path));
  } catch (error) {
    throw asStoreError(error);
  }
}

function asStoreError(error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  const damaged = error instanceof Error && /not a database|malformed/.test(error.message);
  return new StoreError(damaged ? "damaged" : "unavailable", error);
}

class SqliteStore implements Store {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  #batch?: { appends: Append[]; written: Promise<boolean[]> };

  constructor(database: Database.Database) {
    this.#database = database;
    database.exec("pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full");
    this.#transaction(() => migrate(database));
  }

  /** All the appends of one turn of the event loop share a transaction, and so one wait for the disk. */
  async append(append: Append): Promise<boolean> {
    this.#batch ??= this.#nextBatch();
    const { appends, written } = this.#batch;
    const index = appends.push(append) - 1;
    return (await written)[index] === true;
  }

  async read(code: string, after?: number): Promise<Row[]> {
    return this.#all(
      `select version, match, body from entries
       where code = ?1 and version > coalesce(?2, (select opened - 1 from tables where code = ?1))
       order by version`,
      [code, after ?? null],
    );
  }

  async readMatch(code: string, match: number): Promise<Row[]> {
    return this.#all("select version, match, body from entries where code = ? and match = ? order by version", [
      code,
      match,
    ]);
  }

  async tablesOf(person: string, { game, hosted, unfinished, limit }: Filter): Promise<string[]> {
    const rows = this.#all<{ code: string }>(
      `select code from members join tables using (code)
       where person = ? and game = coalesce(?, game) and (host or not ?) and not (over and ?)
       order by active_at desc limit ?`,
      [person, game ?? null, hosted ? 1 : 0, unfinished ? 1 : 0, limit],
    );
    return rows.map((row) => row.code);
  }

  async remove(codes: readonly string[]): Promise<void> {
    this.#transaction(() => {
      for (const table of ["entries", "members", "tables"]) {
        for (const code of codes) this.#run(`delete from ${table} where code = ?`, [code]);
      }
    });
  }

  async ping(): Promise<void> {
    this.#all("select code from tables limit 1", []);
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#batch?.written]);
    this.#statements.clear();
    this.#database.close();
  }

  #nextBatch() {
    const appends: Append[] = [];
    const written = setImmediate().then(() => {
      this.#batch = undefined;
      return this.#transaction(() => appends.map((append) => this.#write(append)));
    });
    return { appends, written };
  }

  #write({ code, game, rows, opened, over, played, at, members, uses }: Append): boolean {
    for (const { version, match, body } of rows) {
      // Versions have no gaps, so only the first row can be taken already.
      const sql = "insert into entries values (?, ?, ?, ?) on conflict do nothing";
      if (this.#run(sql, [code, version, match, body]) === 0) return false;
    }
    this.#run(
      `insert into tables values (?1, ?2, ?3, ?4, ?5, ?6, ?7)
       on conflict do update set opened = ?3, over = ?4, played = max(played, ?5), active_at = ?6`,
      [code, game, opened, Number(over), Number(played), at, uses ?? null],
    );
    if (members) this.#run("delete from members where code = ?", [code]);
    for (const { person, host } of members ?? []) {
      this.#run("insert into members values (?, ?, ?)", [code, person, Number(host)]);
    }
    return true;
  }

  #transaction<T>(work: () => T): T {
    return this.#guarded(() => {
      this.#database.exec("begin immediate");
      try {
        const result = work();
        this.#database.exec("commit");
        return result;
      } finally {
        if (this.#database.inTransaction) this.#database.exec("rollback");
      }
    });
  }

  #all<T>(sql: string, values: Value[]): T[] {
    // The driver cannot know the columns of a query; the caller, who wrote it, does.
    return this.#guarded(() => this.#statement(sql).all(values) as T[]);
  }

  #run(sql: string, values: Value[]): number {
    return this.#statement(sql).run(values).changes;
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #guarded<T>(work: () => T): T {
    // The driver aborts the process when a closed database is used.
    if (!this.#database.open) throw new StoreError("unavailable", "The database is closed");
    try {
      return work();
    } catch (error) {
      throw asStoreError(error);
    }
  }
}
