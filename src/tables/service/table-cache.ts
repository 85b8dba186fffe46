import { LRUCache } from "lru-cache";
import { ok } from "../../engine/result.ts";
import type { Head, Store } from "../../store/store.ts";
import { appendOf, fold, type Shelf, type Snapshot } from "../log/fold.ts";
import type { Answer } from "../model/refusal.ts";
import { type Changed, type Decision, type Listener, Mirror, noTable } from "./cached-table.ts";

/** How much is kept in memory of the tables that nobody is using. */
const MAX_IDLE = { tables: 10_000, steps: 200_000 };

/** The tables in memory. It runs one job at a time for each, and catches them up when the store has news. */
export class Ledger {
  readonly #store: Store;
  readonly #shelf: Shelf;
  /** Those with a job or a listener. They are never forgotten, so that no listener misses a version. */
  readonly #inUse = new Map<string, Mirror>();
  readonly #recent = new LRUCache<string, Snapshot>({
    max: MAX_IDLE.tables,
    maxSize: MAX_IDLE.steps,
    sizeCalculation: ({ match }) => 1 + match.steps,
  });

  constructor(store: Store, shelf: Shelf) {
    this.#store = store;
    this.#shelf = shelf;
    store.subscribe((head) => (head ? this.#reach(head) : this.#reachAll()));
  }

  /** Writes the first snapshots of a new table. False means that its code is taken. */
  create(snapshots: readonly Snapshot[], last: Snapshot): Promise<boolean> {
    return this.#store.append(appendOf(snapshots, last));
  }

  read(code: string): Promise<Snapshot | undefined> {
    return this.#inTurn(code, (mirror) => mirror.catchUp());
  }

  /** The table as last seen, if it is in memory. */
  peek(code: string): Snapshot | undefined {
    return this.#inUse.get(code)?.present ?? this.#recent.peek(code);
  }

  change(code: string, decide: Decision): Promise<Answer<Changed>> {
    return this.#inTurn(code, (mirror) => mirror.change(decide));
  }

  /** Every snapshot of a match. */
  async history(code: string, match: number): Promise<Snapshot[]> {
    return fold(this.#shelf, code, await this.#store.readMatch(code, match));
  }

  /** Shows `greet` the present match and, if it returns a listener, tells that one all that follows. */
  watch(code: string, greet: (present: Snapshot) => Answer<Listener>): Promise<Answer<void>> {
    return this.#inTurn(code, async (mirror) => {
      const present = await mirror.catchUp();
      if (!present) return noTable();
      const listener = greet(present);
      if (!listener.ok) return listener;
      mirror.listeners.add(listener.value);
      return ok(undefined);
    });
  }

  unwatch(code: string, listener: Listener): void {
    const mirror = this.#inUse.get(code);
    if (mirror?.listeners.delete(listener)) this.#release(mirror);
  }

  /** Resolves once every job that has been asked for is over. */
  async settled(): Promise<void> {
    await Promise.allSettled(Array.from(this.#inUse.values(), ({ busy }) => busy));
  }

  /** Catches up for a table's listeners. A job under way may be adding the first of them. */
  async #reach({ code, version }: Head): Promise<void> {
    if (version === 0) this.#recent.delete(code);
    const isBehind = ({ present }: Mirror) => present?.version !== version;
    const mirror = this.#inUse.get(code);
    if (mirror && (mirror.busy || isBehind(mirror))) {
      await this.#inTurn(code, async () => {
        if (isBehind(mirror)) await mirror.catchUp();
      });
    }
  }

  async #reachAll(): Promise<void> {
    const codes = [...this.#inUse.keys()];
    const versions = new Map((await this.#store.heads(codes)).map(({ code, version }) => [code, version]));
    await Promise.all(codes.map((code) => this.#reach({ code, version: versions.get(code) ?? 0 })));
  }

  /** A job that fails takes those behind it along, or each would wait out the same outage in its turn. */
  #inTurn<T>(code: string, job: (mirror: Mirror) => Promise<T>): Promise<T> {
    const mirror = this.#inUse.get(code) ?? this.#take(code);
    const done = mirror.busy?.then(() => job(mirror)) ?? job(mirror);
    const leave = () => {
      if (mirror.busy === done) mirror.busy = undefined;
      this.#release(mirror);
    };
    mirror.busy = done;
    done.then(leave, leave);
    return done;
  }

  #take(code: string): Mirror {
    const mirror = new Mirror(this.#store, this.#shelf, code, this.#recent.get(code));
    this.#inUse.set(code, mirror);
    this.#recent.delete(code);
    return mirror;
  }

  #release({ code, present, busy, listeners }: Mirror): void {
    if (busy || listeners.size > 0) return;
    this.#inUse.delete(code);
    if (present) this.#recent.set(code, present);
  }
}
