import { ChangeListeners } from "../change-listeners.ts";
import { GroupCommit } from "../group-commit.ts";
import type { Append, ChangeListener, Expiry, Filter, Head, Row, Store } from "../store.ts";
import { writeAppend } from "./append.ts";
import type { Bindings } from "./driver.ts";
import { eraseRemovedLogs, removeLog } from "./erase.ts";
import { SqliteFile } from "./file.ts";
import { migrate } from "./schema.ts";

/** SQLite tells nobody of a write, so the file is asked this often. */
const POLL_MS = 100;
const ERASE_RETRY_MS = 1000;
/** Few enough not to hold the event loop. */
const LOGS_PER_SWEEP = 25;

/** The entries of the log `:code` as `chain`, from its last back to the first that fails a condition. */
const chain = (condition: string) => `
  with recursive chain as (
    select entries.* from tables join entries on entries.id = tables.last where code = :code
    union all
    select entries.* from chain join entries on entries.id = chain.previous where ${condition}
  )`;

/** Opens a SQLite file as a store, making it and its folder on first use. */
export async function openSqlite(path: string): Promise<Store> {
  const file = await SqliteFile.open(path);
  try {
    await migrate(file);
    const store = new SqliteStore(file);
    // The last process to use the file may have been killed while it was erasing.
    await store.erase();
    return store;
  } catch (error) {
    file.close();
    throw error;
  }
}

class SqliteStore implements Store {
  readonly #file: SqliteFile;
  readonly #listeners = new ChangeListeners();
  readonly #groupCommit = new GroupCommit((appends) =>
    this.#file.transaction(() => appends.map((append) => writeAppend(this.#file, append))),
  );
  readonly #poll = setInterval(() => this.#pollForChanges().catch(() => {}), POLL_MS).unref();
  #dataVersion?: number;
  #eraseRetry?: NodeJS.Timeout;

  constructor(file: SqliteFile) {
    this.#file = file;
  }

  append(append: Append): Promise<boolean> {
    return this.#groupCommit.add(append);
  }

  read(code: string, after?: number): Promise<Row[]> {
    const wanted = "> coalesce(:after, (select opened - 1 from tables where code = :code))";
    const sql = `${chain(`entries.version ${wanted}`)} select version, match, body from chain where version ${wanted} order by version`;
    return this.#select(sql, { code, after: after ?? null });
  }

  readMatch(code: string, match: number): Promise<Row[]> {
    const sql = `${chain("entries.match >= :match")} select version, match, body from chain where match = :match order by version`;
    return this.#select(sql, { code, match });
  }

  heads(codes: readonly string[]): Promise<Head[]> {
    const sql = "select code, version from tables where code in (select value from json_each(?))";
    return this.#select(sql, [JSON.stringify(codes)]);
  }

  async tablesOf(person: string, { game, hosted, unfinished, played, limit }: Filter): Promise<string[]> {
    const rows = await this.#select<{ code: string }>(
      `select code from members join tables using (code)
       where person = ? and game = coalesce(?, game) and (host or not ?) and not (over and ?)
         and played = coalesce(?, played)
       order by active_at desc limit ?`,
      [person, game ?? null, hosted ? 1 : 0, unfinished ? 1 : 0, played === undefined ? null : Number(played), limit],
    );
    return rows.map((row) => row.code);
  }

  async remove(codes: readonly string[]): Promise<void> {
    await this.#delete(() => [...codes]);
  }

  async sweep({ unplayed, played }: Expiry): Promise<string[]> {
    const sql = `select code from tables as log
                 where active_at < iif(played, :played, :unplayed) and not exists (select 1 from tables where uses = log.code)
                   and not exists (select 1 from tables where uses = log.uses and (active_at < iif(played, :played, :unplayed)) is not true)
                 limit ${LOGS_PER_SWEEP}`;
    const expired = () =>
      this.#file.all<{ code: string }>(sql, { played: played ?? null, unplayed }).map((row) => row.code);
    return this.#delete(expired);
  }

  subscribe(listener: ChangeListener): void {
    this.#listeners.add(listener);
  }

  async ping(): Promise<void> {
    await this.#select("select code from tables limit 1");
  }

  async close(): Promise<void> {
    clearInterval(this.#poll);
    clearTimeout(this.#eraseRetry);
    await this.#groupCommit.drained();
    // libsql closes the file only when it is garbage-collected, so the checkpoint that SQLite does then is done here.
    await this.#file.retryWhileLocked(() => this.#file.all("pragma wal_checkpoint(passive)")).catch(() => {});
    this.#file.close();
  }

  /** The logs are gone whether or not this works, so a failure only puts it off. */
  async erase(): Promise<void> {
    try {
      await eraseRemovedLogs(this.#file);
    } catch {
      clearTimeout(this.#eraseRetry);
      if (!this.#file.closed) this.#eraseRetry = setTimeout(() => this.erase(), ERASE_RETRY_MS).unref();
    }
  }

  /** The logs are chosen under the lock, so that none is deleted as idle just after a move. */
  async #delete(choose: () => string[]): Promise<string[]> {
    const codes = await this.#file.transaction(() => {
      const chosen = choose();
      for (const code of chosen) removeLog(this.#file, code);
      return chosen;
    });
    await this.#listeners.notifyRemoved(codes);
    if (codes.length > 0) await this.erase();
    return codes;
  }

  /** `data_version` changes when another connection commits. */
  async #pollForChanges(): Promise<void> {
    const [row] = await this.#select<{ data_version: number }>("pragma data_version");
    if (row?.data_version !== this.#dataVersion && (await this.#listeners.notify()))
      this.#dataVersion = row?.data_version;
  }

  #select<T>(sql: string, bindings?: Bindings): Promise<T[]> {
    return this.#file.retryWhileLocked(() => this.#file.all<T>(sql, bindings));
  }
}
