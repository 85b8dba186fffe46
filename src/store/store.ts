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
  /** The code of another log that this one cannot be read without. */
  uses?: string;
}

/** Which of a person's tables to list. */
export interface Filter {
  game?: string;
  hosted?: boolean;
  unfinished?: boolean;
  limit: number;
}

/** An append-only log for each table. Every method rejects with a `StoreError` when the database fails. */
export interface Store {
  /** Resolves once the rows are on disk, or with false, and nothing written, if their first version is taken. */
  append(append: Append): Promise<boolean>;
  /** The rows after a version or, by default, those of the present match. */
  read(code: string, after?: number): Promise<Row[]>;
  readMatch(code: string, match: number): Promise<Row[]>;
  /** Codes, the most recently active first. */
  tablesOf(person: string, filter: Filter): Promise<string[]>;
  /** Deletes some logs for good, all or none. */
  remove(codes: readonly string[]): Promise<void>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

export class StoreError extends Error {
  readonly code: "unavailable" | "damaged" | "newer";

  constructor(code: StoreError["code"], cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
    this.code = code;
  }
}
