import { setImmediate } from "node:timers/promises";
import type { Append } from "./store.ts";

type Write = (appends: readonly Append[]) => Promise<boolean[]>;

/** Appends that arrive together, or while others are being written, share one transaction and one wait for the disk. */
export class Batches {
  readonly #write: Write;
  #open?: { appends: Append[]; written: Promise<boolean[]> };
  #last: Promise<unknown> = Promise.resolve();

  constructor(write: Write) {
    this.#write = write;
  }

  async add(append: Append): Promise<boolean> {
    this.#open ??= this.#next();
    const { appends, written } = this.#open;
    const index = appends.push(append) - 1;
    return (await written)[index] === true;
  }

  /** Resolves once all that was added has been written, or has failed. */
  async drained(): Promise<void> {
    await this.#last;
  }

  #next() {
    const appends: Append[] = [];
    const written = this.#last.then(async () => {
      await setImmediate();
      this.#open = undefined;
      return this.#write(appends);
    });
    this.#last = written.catch(() => {});
    return { appends, written };
  }
}
