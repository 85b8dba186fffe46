import type { Head, Hint } from "./store.ts";

/** The subscribers of a store. */
export class Hints {
  readonly #hints: Hint[] = [];

  add(hint: Hint): void {
    this.#hints.push(hint);
  }

  /** Gives whether all of them managed to catch up. */
  async tell(head?: Head): Promise<boolean> {
    const outcomes = await Promise.allSettled(this.#hints.map((hint) => hint(head)));
    return outcomes.every(({ status }) => status === "fulfilled");
  }

  async tellRemoved(codes: readonly string[]): Promise<void> {
    await Promise.all(codes.map((code) => this.tell({ code, version: 0 })));
  }
}
