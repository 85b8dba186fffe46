import { mkdir, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import Database from "libsql";
import { StoreError } from "./store.ts";

/** No booleans: binding one aborts the process. */
export type Value = string | number | null;

/** How long to wait for a lock that another process holds. */
const PATIENCE_MS = 5000;
/** Writes wait while the file is rebuilt, and a larger one would keep them too long. */
const MAX_REBUILD_BYTES = 100e6;

/** A connection to a SQLite file. Run its statements inside `patiently` or `transaction`. */
export class SqliteFile {
  readonly #path: string;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  private constructor(path: string) {
    this.#path = path;
    this.#database = new Database(path, { timeout: 0 });
  }

  /** Makes the file and its folder on first use. */
  static async open(path: string): Promise<SqliteFile> {
    try {
      await mkdir(dirname(path), { recursive: true });
      // The file holds the secrets of matches in play, and the system explains a bad path better than SQLite does.
      await writeFile(path, "", { flag: "a", mode: 0o600 });
      return new SqliteFile(path);
    } catch (error) {
      throw asStoreError(error);
    }
  }

  /** Waits out another process's lock on a timer. SQLite's own `busy_timeout` would hold the event loop. */
  async patiently<T>(work: () => T): Promise<T> {
    const start = performance.now();
    // The driver aborts the process when a closed database is used.
    while (this.#database.open) {
      try {
        return work();
      } catch (error) {
        const waited = performance.now() - start;
        if (waited > PATIENCE_MS || !String(error).includes("database is locked")) throw asStoreError(error);
        await setTimeout(1 + waited / 100);
      }
    }
    throw new StoreError("unavailable", "The database is closed");
  }

  transaction<T>(work: () => T): Promise<T> {
    return this.patiently(() => {
      this.exec("begin immediate");
      try {
        const result = work();
        this.exec("commit");
        return result;
      } finally {
        if (this.#database.inTransaction) this.exec("rollback");
      }
    });
  }

  /**
   * `secure_delete` misses the copies of a row in the write-ahead log, and those left where it lay before a page
   * was rearranged. Emptying the one and rebuilding the other is slow, so it is done on the driver's own thread.
   */
  async scrub(): Promise<void> {
    const { default: Background } = await import("libsql/promise");
    const background = new Background(this.#path, { timeout: PATIENCE_MS });
    try {
      if ((await stat(this.#path)).size <= MAX_REBUILD_BYTES) await background.exec("vacuum");
      await background.exec("pragma wal_checkpoint(truncate)");
    } finally {
      background.close();
    }
  }

  all<T>(sql: string, values: Value[] = []): T[] {
    // The driver cannot know the columns of a query; the caller, who wrote it, does.
    return this.#statement(sql).all(values) as T[];
  }

  /** Gives the number of rows changed. */
  run(sql: string, values: Value[]): number {
    return this.#statement(sql).run(values).changes;
  }

  exec(sql: string): void {
    this.#database.exec(sql);
  }

  close(): void {
    this.#statements.clear();
    if (this.#database.open) this.#database.close();
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function asStoreError(error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  return new StoreError(
    /not a database|malformed|no such (table|column)/.test(String(error)) ? "damaged" : "unavailable",
    error,
  );
}
