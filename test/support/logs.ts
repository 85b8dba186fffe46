import { onTestFinished } from "vitest";
import { openStore } from "../../src/commands/database.ts";
import type { StoredDocument } from "../../src/store/documents.ts";
import type { Append, Expiry, Store } from "../../src/store/store.ts";

/** Opens a store until the test ends. */
export async function storeAt(db: string): Promise<Store> {
  const store = await openStore(db);
  onTestFinished(() => store.close());
  return store;
}

export const day = (number: number) => new Date(Date.UTC(2030, 0, number)).toISOString();

/** An append of one row for each body, from a version on. */
export function entries(
  code: string,
  first: number,
  bodies: string[],
  rest: Partial<Append> & { match?: number } = {},
) {
  const { match = 1, ...changes } = rest;
  const rows = bodies.map((body, index) => ({ version: first + index, match, body }));
  return { code, game: "dice", rows, opened: 1, over: false, played: true, at: day(1), ...changes };
}

export async function bodiesOf(store: Store, code: string, after?: number): Promise<string[]> {
  return (await store.logs.read(code, after)).map((row) => row.body);
}

/** Makes an empty database, and gives the function that opens a store on it until the test ends. */
export type NewDatabase = () => Promise<() => Promise<Store>>;

/** The same, from a function that gives what `--db` takes. */
export function databasesAt(create: () => Promise<string>): NewDatabase {
  return async () => {
    const db = await create();
    return () => storeAt(db);
  };
}

/** The first version of one of Ana's sets, but for some changes. */
export function documentOf(id: string, changes: Partial<StoredDocument> = {}): StoredDocument {
  const contents = { summary: `About ${id}`, body: `All of ${id}`, blobs: [], logs: [] };
  return { kind: "set", id, owner: "ana", version: 1, at: day(1), expires: "never", ...contents, ...changes };
}

export const blobOf = (text: string, uses?: string[]) => ({ bytes: new TextEncoder().encode(text), at: day(1), uses });

/** Sweeps until nothing more goes, and gives what went, sorted. */
export async function sweepAll(store: Store, expiry: Expiry): Promise<string[]> {
  const swept = await store.sweep(expiry);
  return swept.length > 0 ? [...swept, ...(await sweepAll(store, expiry))].sort() : [];
}
