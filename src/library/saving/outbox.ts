// Edits that the library has not acknowledged, kept in the browser so that they outlive their tab.
import * as v from "valibot";
import { type Batch, batchSchema } from "../model/edits.ts";

/** The part of Web Storage that is used. Any call may throw, where storage is blocked or full. */
export type KeyValueStorage = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

const PREFIX = "ludoteca-edits";

/** Each writer has an item of its own, so that two tabs never overwrite one another's. */
export class Outbox {
  readonly #storage: () => KeyValueStorage;
  readonly #prefix: string;

  constructor(setId: string, storage: () => KeyValueStorage = () => localStorage) {
    this.#storage = storage;
    this.#prefix = `${PREFIX} ${setId} `;
  }

  batches(): Batch[] {
    try {
      const storage = this.#storage();
      return keysOf(storage)
        .filter((key) => key.startsWith(this.#prefix))
        .sort()
        .map((key): unknown => JSON.parse(storage.getItem(key) ?? "null"))
        .filter((batch) => v.is(batchSchema, batch));
    } catch {
      return [];
    }
  }

  /** Tells whether it could be kept. */
  keep(batch: Batch): boolean {
    try {
      if (batch.edits.length === 0) this.#storage().removeItem(this.#prefix + batch.writer);
      else this.#storage().setItem(this.#prefix + batch.writer, JSON.stringify(batch));
      return true;
    } catch {
      return false;
    }
  }

  /** It reads the item afresh, since the writer may be a tab that is still open and has added to it. */
  acknowledge(sent: Batch): boolean {
    const kept = this.batches().find(({ writer }) => writer === sent.writer);
    return !kept || this.keep(without(kept, sent));
  }
}

/** The ids of the sets that have edits waiting. */
export function setsWithEdits(): string[] {
  try {
    const items = keysOf(localStorage).map((key) => key.split(" "));
    return [...new Set(items.flatMap(([prefix, id]) => (prefix === PREFIX && id ? id : [])))];
  } catch {
    return [];
  }
}

function keysOf(storage: KeyValueStorage): string[] {
  return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
}

export function without(batch: Batch, sent: Batch): Batch {
  const last = sent.writer === batch.writer ? (sent.edits.at(-1)?.number ?? 0) : 0;
  return { ...batch, edits: batch.edits.filter(({ number }) => number > last) };
}
