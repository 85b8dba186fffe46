/** One entry of a table's log. The store keeps its body as text and never looks inside. */
export interface Row {
  version: number;
  match: number;
  body: string;
}

export interface Member {
  person: string;
  host: boolean;
}

/** New rows for a table, and how the table stands after them. */
export interface Append {
  code: string;
  game: string;
  rows: Row[];
  /** The version at which the present match opened. */
  opened: number;
  over: boolean;
  /** Whether the present match has had a move. */
  played: boolean;
  at: string;
  /** Everyone with a place at the table, when that has changed. */
  members?: Member[];
  /** The code of another log that this one cannot be read without. It never changes. */
  uses?: string;
}

/** Which of a person's tables to list. */
export interface Filter {
  game?: string;
  hosted?: boolean;
  unfinished?: boolean;
  /** Only those that have ever had a move or, if false, only those that have not. */
  played?: boolean;
  limit: number;
}

/** The last version of a log: 0 when there is no such log. */
export interface Head {
  code: string;
  version: number;
}

/** Hears that a log has changed or, given no head, that any may have. It carries no rows: the listener reads them. */
export type ChangeListener = (head?: Head) => Promise<unknown>;

/** A log expires when its last entry is older than one of these times. With no `played`, a played one never does. */
export interface Expiry {
  unplayed: string;
  played?: string;
}

/** An append-only log for each table. Every method rejects with a `StoreError` when the database fails. */
export interface Store {
  /** Resolves once the rows are on disk, or with false, and nothing written, if they do not follow the log's head. */
  append(append: Append): Promise<boolean>;
  /** The rows after a version or, by default, those of the present match. */
  read(code: string, after?: number): Promise<Row[]>;
  readMatch(code: string, match: number): Promise<Row[]>;
  /** The heads of those of some logs that exist. */
  heads(codes: readonly string[]): Promise<Head[]>;
  /** Codes, the most recently active first. */
  tablesOf(person: string, filter: Filter): Promise<string[]>;
  /** Deletes some logs for good, all or none. */
  remove(codes: readonly string[]): Promise<void>;
  /**
   * Deletes a few expired logs that no other uses, and gives their codes. Call it until it gives none.
   * Logs that use the same one, as a class and its tables do, expire only together.
   */
  sweep(expiry: Expiry): Promise<string[]>;
  /** Tells of removals, and of what other processes append, until the store closes. */
  subscribe(listener: ChangeListener): void;
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** The version that an append follows, and the one at which it leaves its log. */
export function spanOf({ rows }: Append): { follows: number; version: number } {
  const version = rows.at(-1)?.version ?? 0;
  return { follows: version - rows.length, version };
}

/** Starts a query that fails on a database from which a table or a column has been dropped. */
export const EVERY_COLUMN =
  "select game, tables.version, opened, over, played, active_at, uses, entries.version, match, body";

export class StoreError extends Error {
  readonly code: "unavailable" | "damaged" | "foreign" | "newer" | "no_driver";

  constructor(code: StoreError["code"], cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
    this.code = code;
  }
}
