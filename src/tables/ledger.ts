import { LRUCache } from "lru-cache";
import { ok } from "../engine/result.ts";
import type { Head, Store } from "../store/store.ts";
import { appendOf, fold, type Shelf, type Snapshot } from "./log.ts";
import { type Answer, refusal } from "./refusal.ts";

/** Hears every new snapshot of a table, in order, once it is on disk; and null if the table is removed. */
export type Listener = (news: readonly Snapshot[] | null) => void;

/** Gives the snapshots that should follow the present one: perhaps none. */
export type Decision = (present: Snapshot) => Answer<Snapshot[]> | Promise<Answer<Snapshot[]>>;

/** A table after a change, and the snapshots that led there. */
export interface Changed {
  present: Snapshot;
  news: readonly Snapshot[];
}

export const noTable = (): Answer<never> => refusal("not_found", (text) => text.noTable);

/** Keeps the tables in memory level with their logs, whichever process wrote to them. */
export class Ledger {
  readonly #store: Store;
  readonly #shelf: Shelf;
  readonly #recent = new LRUCache<string, Snapshot>({ max: 10_000 });
  /** A watched table is never forgotten, so that its listeners miss no version. */
  readonly #watched = new Map<string, { present: Snapshot; listeners: Set<Listener> }>();
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: Store, shelf: Shelf) {
    this.#store = store;
    this.#shelf = shelf;
    store.subscribe((head) => (head ? this.#reach(head) : this.#reachAll()));
  }

  /** Writes the first snapshots of a new table. False means that its code is taken. */
  async create(snapshots: readonly Snapshot[]): Promise<boolean> {
    return (await this.#write(snapshots)) !== undefined;
  }

  read(code: string): Promise<Snapshot | undefined> {
    return this.#inTurn(code, () => this.#catchUp(code));
  }

  /** Decides on the table as last seen. If the log has moved on meanwhile, it catches up and decides again. */
  change(code: string, decide: Decision): Promise<Answer<Changed>> {
    return this.#inTurn(code, async () => {
      let present = this.#known(code) ?? (await this.#catchUp(code));
      while (present) {
        const decided = await decide(present);
        const written = decided.ok && (await this.#write(decided.value));
        if (written) return ok({ present: written, news: decided.value });

        const latest = await this.#catchUp(code);
        if (latest?.version === present.version) return decided.ok ? ok({ present, news: [] }) : decided;
        present = latest;
      }
      return noTable();
    });
  }

  /** Every snapshot of a match, by default the present one. */
  async history(code: string, match?: number): Promise<Snapshot[]> {
    const rows = await (match === undefined ? this.#store.read(code) : this.#store.readMatch(code, match));
    return fold(this.#shelf, code, rows);
  }

  /** Shows `greet` the present match and, if it returns a listener, tells that one all that follows. */
  watch(code: string, greet: (history: Snapshot[], present: Snapshot) => Answer<Listener>): Promise<Answer<void>> {
    return this.#inTurn(code, async () => {
      const present = await this.#catchUp(code);
      if (!present) return noTable();
      const history = await this.history(code, present.opening.number);
      const listener = greet(history.slice(0, present.version - present.opened + 1), present);
      if (!listener.ok) return listener;
      const listeners = this.#watched.get(code)?.listeners ?? new Set();
      this.#watched.set(code, { present, listeners: listeners.add(listener.value) });
      return ok(undefined);
    });
  }

  unwatch(code: string, listener: Listener): void {
    const listeners = this.#watched.get(code)?.listeners;
    listeners?.delete(listener);
    if (listeners?.size === 0) this.#watched.delete(code);
  }

  /** Resolves once every job that has been asked for is over. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#queues.values());
  }

  #known(code: string): Snapshot | undefined {
    return this.#watched.get(code)?.present ?? this.#recent.get(code);
  }

  async #catchUp(code: string): Promise<Snapshot | undefined> {
    const known = this.#known(code);
    if (!known) return this.#publish(await this.history(code));
    // Reading the known row again tells a quiet table from a removed one.
    const [same, ...rows] = await this.#store.read(code, known.version - 1);
    if (same) return this.#publish(await fold(this.#shelf, code, rows, known)) ?? known;
    this.#forget(code);
    return this.#catchUp(code);
  }

  /** Catches up for a table's listeners. A job under way may be adding the first of them. */
  async #reach({ code, version }: Head): Promise<void> {
    if (version === 0) this.#recent.delete(code);
    const behind = () => this.#watched.has(code) && this.#known(code)?.version !== version;
    if (behind() || this.#queues.has(code)) await this.#inTurn(code, async () => behind() && this.#catchUp(code));
  }

  async #reachAll(): Promise<void> {
    const codes = [...new Set([...this.#watched.keys(), ...this.#queues.keys()])];
    const versions = new Map((await this.#store.heads(codes)).map(({ code, version }) => [code, version]));
    await Promise.all(codes.map((code) => this.#reach({ code, version: versions.get(code) ?? 0 })));
  }

  #forget(code: string): void {
    for (const listener of this.#watched.get(code)?.listeners ?? []) listener(null);
    this.#watched.delete(code);
    this.#recent.delete(code);
  }

  /** Gives the last of the snapshots if they were written. */
  async #write(snapshots: readonly Snapshot[]): Promise<Snapshot | undefined> {
    const last = snapshots.at(-1);
    if (last && (await this.#store.append(appendOf(snapshots, last)))) return this.#publish(snapshots);
  }

  #publish(news: readonly Snapshot[]): Snapshot | undefined {
    const present = news.at(-1);
    if (!present) return undefined;
    this.#recent.set(present.code, present);
    const watched = this.#watched.get(present.code);
    if (watched) watched.present = present;
    for (const listener of watched?.listeners ?? []) listener(news);
    return present;
  }

  /** Runs one job at a time for each table. */
  #inTurn<T>(code: string, job: () => Promise<T>): Promise<T> {
    const done = this.#queues.get(code)?.then(job, job) ?? job();
    const leave = () => this.#queues.get(code) === done && this.#queues.delete(code);
    this.#queues.set(code, done);
    done.then(leave, leave);
    return done;
  }
}
