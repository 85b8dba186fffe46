import { onTestFinished } from "vitest";
import { openStore } from "../../src/commands/database.ts";
import type { Append, Store } from "../../src/store/store.ts";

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
