import type { ChangeListener, Head } from "./store.ts";

/** The subscribers of a store. */
export class ChangeListeners {
  readonly #listeners: ChangeListener[] = [];

  add(listener: ChangeListener): void {
    this.#listeners.push(listener);
  }

  /** Gives whether all of them managed to catch up. */
  async notify(head?: Head): Promise<boolean> {
    const outcomes = await Promise.allSettled(this.#listeners.map((listener) => listener(head)));
    return outcomes.every(({ status }) => status === "fulfilled");
  }

  async notifyRemoved(codes: readonly string[]): Promise<void> {
    await Promise.all(codes.map((code) => this.notify({ code, version: 0 })));
  }
}
