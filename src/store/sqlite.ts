import { Batches } from "./batches.ts";
import { Hints } from "./hints.ts";
import { MOVES_VIEW, writeAll } from "./sqlite-append.ts";
import { SqliteFile } from "./sqlite-file.ts";
import { migrate } from "./sqlite-schema.ts";
import type { Append, Expiry, Filter, Head, Hint, Row, Store } from "./store.ts";

/** SQLite tells nobody of a write, so the file is asked this often. */
const POLL_MS = 100;
/** Few enough not to hold the event loop. */
const LOGS_A_SWEEP = 25;

/** The entries of the log ?1 as `chain`, from its last back to the first that fails a condition. */
const chain = (condition: string) => `
  with recursive chain as (
    select entries.* from tables join entries on entries.id = tables.last where code = ?1
    union all
    select entries.* from chain join entries on entries.id = chain.previous where ${condition}
  )`;

/** Opens a SQLite file as a store, making it and its folder on first use. */
export async function openSqlite(path: string): Promise<Store> {
  const file = await SqliteFile.open(path);
  try {
    await migrate(file);
    await file.patiently(() => file.exec(MOVES_VIEW));
    return new SqliteStore(file);
  } catch (error) {
    file.close();
    throw error;
  }
}

class SqliteStore implements Store {
  readonly #file: SqliteFile;
  readonly #hints = new Hints();
  readonly #batches = new Batches((appends) => this.#file.transaction(() => writeAll(this.#file, appends)));
  readonly #poll = setInterval(() => this.#lookForNews().catch(() => {}), POLL_MS).unref();
  #dataVersion?: number;
  #unscrubbed = false;

  constructor(file: SqliteFile) {
    this.#file = file;
  }

  append(append: Append): Promise<boolean> {
    return this.#batches.add(append);
  }

  read(code: string, after?: number): Promise<Row[]> {
    const wanted = "> coalesce(?2, (select opened - 1 from tables where code = ?1))";
    const sql = `${chain(`entries.version ${wanted}`)} select version, match, body from chain where version ${wanted} order by version`;
    return this.#select(sql, [code, after ?? null]);
  }

  readMatch(code: string, match: number): Promise<Row[]> {
    const sql = `${chain("entries.match >= ?2")} select version, match, body from chain where match = ?2 order by version`;
    return this.#select(sql, [code, match]);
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
    await this.#scrub();
  }

  async sweep({ unplayed, played }: Expiry): Promise<string[]> {
    const sql = `select code from tables as log
                 where active_at < iif(played, ?1, ?2) and not exists (select 1 from tables where uses = log.code)
                   and not exists (select 1 from tables where uses = log.uses and (active_at < iif(played, ?1, ?2)) is not true)
                 limit ${LOGS_A_SWEEP}`;
    const expired = () => this.#file.all<{ code: string }>(sql, [played ?? null, unplayed]).map((row) => row.code);
    const codes = await this.#delete(expired);
    if (codes.length === 0) await this.#scrub();
    return codes;
  }

  subscribe(hint: Hint): void {
    this.#hints.add(hint);
  }

  async ping(): Promise<void> {
    await this.#select("select code from tables limit 1");
  }

  async close(): Promise<void> {
    clearInterval(this.#poll);
    await this.#batches.drained();
    // The driver lets go of the file only when it is collected, too late to leave it whole for a backup.
    await this.#file.patiently(() => this.#file.all("pragma wal_checkpoint(passive)")).catch(() => {});
    this.#file.close();
  }

  /** The logs are chosen under the lock, so that none is deleted as idle just after a move. */
  async #delete(choose: () => string[]): Promise<string[]> {
    const codes = await this.#file.transaction(() => {
      const chosen = choose();
      for (const code of chosen) {
        this.#file.run(`${chain("true")} delete from entries where id in (select id from chain)`, [code]);
        this.#file.run("delete from members where code = ?", [code]);
        this.#file.run("delete from tables where code = ?", [code]);
      }
      return chosen;
    });
    this.#unscrubbed ||= codes.length > 0;
    await this.#hints.tellRemoved(codes);
    return codes;
  }

  /** The logs are gone whether or not this works, so a failure only leaves it for the next sweep. */
  async #scrub(): Promise<void> {
    if (!this.#unscrubbed) return;
    this.#unscrubbed = false;
    await this.#file.scrub().catch(() => {
      this.#unscrubbed = true;
    });
  }

  /** `data_version` changes when another connection commits. */
  async #lookForNews(): Promise<void> {
    const [row] = await this.#select<{ data_version: number }>("pragma data_version");
    if (row?.data_version !== this.#dataVersion && (await this.#hints.tell())) this.#dataVersion = row?.data_version;
  }

  #select<T>(sql: string, values?: (string | number | null)[]): Promise<T[]> {
    return this.#file.patiently(() => this.#file.all<T>(sql, values));
  }
}
