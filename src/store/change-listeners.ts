/** Hears what has changed or, given nothing, that anything may have. It is told no content: it reads that itself. */
export type ChangeListener<Changed> = (changed?: Changed) => Promise<unknown>;

/** The subscribers to one part of a store. */
export class ChangeListeners<Changed> {
  readonly #listeners: ChangeListener<Changed>[] = [];

  add(listener: ChangeListener<Changed>): void {
    this.#listeners.push(listener);
  }

  /** Gives whether all of them managed to catch up. */
  async notify(changed?: Changed): Promise<boolean> {
    const outcomes = await Promise.allSettled(this.#listeners.map((listener) => listener(changed)));
    return outcomes.every(({ status }) => status === "fulfilled");
  }
}
