import { ok } from "../../engine/result.ts";
import type { Store } from "../../store/store.ts";
import type { Person } from "../../tables/model/identity.ts";
import type { Refusable } from "../../tables/model/refusal.ts";
import { classRefusal } from "../messages.ts";
import type { Class } from "./class.ts";

/** No table's code has a dash, so a class's log is never taken for a table's. */
export const logOf = (code: string): string => `class-${code}`;

export const noClass = (): Refusable<never> => classRefusal("not_found", (text) => text.noClass);

/** Keeps classes. A class is small, so each row of its log holds all of it, and only the last is read. */
export class ClassRepository {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** False if its code is taken. */
  add(fresh: Class): Promise<boolean> {
    return this.#write(fresh, 1);
  }

  async find(code: string): Promise<Class | undefined> {
    return (await this.#read(logOf(code)))?.found;
  }

  async ownedBy(owner: Person, limit: number): Promise<Class[]> {
    const logs = await this.#store.tablesOf(owner, { game: "class", hosted: true, limit });
    return (await Promise.all(logs.map((log) => this.#read(log)))).flatMap((read) => read?.found ?? []);
  }

  /** The class whose private link names a person. Each link has a person of its own, who hosts that class's tables. */
  async taughtBy(teacher: Person): Promise<Class | undefined> {
    const [log] = await this.#store.tablesOf(teacher, { game: "class", limit: 1 });
    return log ? (await this.#read(log))?.found : undefined;
  }

  /** Changes a class. If somebody else changes it first, `change` is asked again. */
  async update(
    code: string,
    change: (present: Class) => Refusable<Class> | Promise<Refusable<Class>>,
  ): Promise<Refusable<Class>> {
    for (;;) {
      const read = await this.#read(logOf(code));
      if (!read) return noClass();
      const changed = await change(read.found);
      if (!changed.ok || changed.value === read.found) return changed;
      if (await this.#write(changed.value, read.version + 1)) return ok(changed.value);
    }
  }

  async #read(log: string): Promise<{ found: Class; version: number } | undefined> {
    const row = (await this.#store.read(log)).at(-1);
    return row && { found: JSON.parse(row.body), version: row.version };
  }

  #write(present: Class, version: number): Promise<boolean> {
    return this.#store.append({
      code: logOf(present.code),
      game: "class",
      rows: [{ version, match: 1, body: JSON.stringify(present) }],
      opened: version,
      over: true,
      played: true,
      at: new Date().toISOString(),
      members: [
        { person: present.owner, host: true },
        { person: present.teacher, host: false },
      ],
      uses: present.material,
    });
  }
}
