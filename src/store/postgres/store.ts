import { Client, type ClientConfig, DatabaseError, Pool, type QueryResultRow } from "pg";
import { ChangeListeners } from "../change-listeners.ts";
import { GroupCommit } from "../group-commit.ts";
import type { Append, ChangeListener, Expiry, Filter, Head, Row, Store } from "../store.ts";
import { StoreError, spanOf } from "../store.ts";
import { APPEND } from "./append.ts";
import { CHANNEL, listenForChanges } from "./listener.ts";
import { migrate } from "./schema.ts";

/** After this long, a database that does not answer counts as unavailable. */
const TIMEOUT_MS = 5000;
const LOGS_PER_SWEEP = 200;

/** Opens a PostgreSQL database as a store, which any number of servers may share. */
export async function openPostgres(url: string): Promise<Store> {
  const config = { connectionString: url, application_name: "ludoteca", connectionTimeoutMillis: TIMEOUT_MS };
  try {
    // A failed query reports a lost connection; unheard, the event would end the process.
    const client = new Client(config).on("error", () => {});
    await client
      .connect()
      .then(() => migrate(client))
      .finally(() => client.end());
  } catch (error) {
    throw asStoreError(error);
  }
  return new PostgresStore({ ...config, query_timeout: TIMEOUT_MS });
}

/** By SQLSTATE: a table of ours is there already, lacks a column, is missing, or is corrupt. */
const faults: Record<string, StoreError["code"]> = {
  "42P07": "foreign",
  "42P01": "damaged",
  "42703": "damaged",
  XX001: "damaged",
  XX002: "damaged",
};

/** Only the message is kept: the rest of the driver's error may hold the URL, or a row. */
function asStoreError(error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  if (error instanceof AggregateError) return asStoreError(error.errors[0]);
  const fault = error instanceof DatabaseError ? faults[error.code ?? ""] : undefined;
  return new StoreError(fault ?? "unavailable", error instanceof Error ? error.message : error);
}

class PostgresStore implements Store {
  readonly #pool: Pool;
  readonly #listeners = new ChangeListeners();
  readonly #groupCommit = new GroupCommit((appends) => this.#write(appends));
  readonly #closing = new AbortController();
  readonly #listening: Promise<void>;

  constructor(config: ClientConfig) {
    // The pool drops an idle connection that fails, and opens another when it is needed.
    this.#pool = new Pool(config).on("error", () => {});
    const listener = { ...config, application_name: "ludoteca listener" };
    this.#listening = listenForChanges(listener, this.#listeners, this.#closing.signal);
  }

  append(append: Append): Promise<boolean> {
    return this.#groupCommit.add(append);
  }

  read(code: string, after?: number): Promise<Row[]> {
    return this.#query(
      `select version, match, body from entries
       where code = $1 and version > coalesce($2::bigint, (select opened - 1 from tables where code = $1))
       order by version`,
      [code, after],
    );
  }

  readMatch(code: string, match: number): Promise<Row[]> {
    const sql = "select version, match, body from entries where code = $1 and match = $2::bigint order by version";
    return this.#query(sql, [code, match]);
  }

  heads(codes: readonly string[]): Promise<Head[]> {
    return this.#query("select code, version from tables where code = any ($1)", [codes]);
  }

  async tablesOf(person: string, { game, hosted, unfinished = false, played, limit }: Filter): Promise<string[]> {
    const rows = await this.#query<{ code: string }>(
      `select code from tables where members @> $1 and game = coalesce($2, game) and not (over and $3)
         and played = coalesce($4, played)
       order by active_at desc limit $5`,
      [JSON.stringify([hosted ? { person, host: true } : { person }]), game, unfinished, played, limit],
    );
    return rows.map((row) => row.code);
  }

  async remove(codes: readonly string[]): Promise<void> {
    await this.#delete("select code from tables where code = any ($1) order by code for update", [codes]);
  }

  sweep({ unplayed, played }: Expiry): Promise<string[]> {
    return this.#delete(
      `select code from tables as log
       where active_at < case when played then $1::timestamptz else $2 end
         and not exists (select from tables where uses = log.code)
         and not exists (
           select from tables where uses = log.uses and (active_at < case when played then $1 else $2 end) is not true
         )
       limit ${LOGS_PER_SWEEP} for update skip locked`,
      [played, unplayed],
    );
  }

  subscribe(listener: ChangeListener): void {
    this.#listeners.add(listener);
  }

  async ping(): Promise<void> {
    await this.#query("select code from tables limit 1", []);
  }

  async close(): Promise<void> {
    if (this.#closing.signal.aborted) return;
    this.#closing.abort();
    await Promise.all([this.#listening, this.#groupCommit.drained()]);
    await this.#pool.end();
  }

  async #write(appends: readonly Append[]): Promise<boolean[]> {
    const batch = appends.map((append, place) => ({ place, ...append, ...spanOf(append) }));
    const rows = await this.#query<{ place: number }>(APPEND, [JSON.stringify(batch)]);
    const written = new Set(rows.map((row) => row.place));
    return appends.map((_, place) => written.has(place));
  }

  async #delete(chosen: string, values: unknown[]): Promise<string[]> {
    const rows = await this.#query<{ code: string }>(
      `delete from tables where code = any (array(${chosen})) returning code, pg_notify('${CHANNEL}', '0 ' || code)`,
      values,
    );
    const codes = rows.map((row) => row.code);
    await this.#listeners.notifyRemoved(codes);
    return codes;
  }

  async #query<T extends QueryResultRow>(sql: string, values: unknown[]): Promise<T[]> {
    try {
      return (await this.#pool.query<T>(sql, values)).rows;
    } catch (error) {
      throw asStoreError(error);
    }
  }
}
