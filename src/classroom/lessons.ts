import * as v from "valibot";
import { ok } from "../engine/result.ts";
import { type Deck, deckSchema } from "../games/snakes/quiz.ts";
import type { Snakes } from "../games/snakes/rules.ts";
import type { Lang } from "../i18n/language.ts";
import type { Store } from "../store/store.ts";
import { newCode, type Person } from "../tables/identity.ts";
import { seatAt, stop } from "../tables/managed.ts";
import type { Answer } from "../tables/refusal.ts";
import type { Table } from "../tables/table.ts";
import type { Tables } from "../tables/tables.ts";
import type { Class, Group, Plan } from "./class.ts";
import { messages } from "./messages.ts";
import { logOf, Register } from "./register.ts";
import { admit } from "./roll-call.ts";

const isSnakes = (table: Table): table is Table<Snakes> => table.game === "snakes";

/** A class says who sits where. This stores each change to it, and then makes its tables agree. */
export class Lessons {
  readonly register: Register;
  readonly #tables: Tables;
  readonly #lang: Lang;

  constructor(store: Store, tables: Tables, lang: Lang) {
    this.register = new Register(store);
    this.#tables = tables;
    this.#lang = lang;
  }

  /** `teacherFor` gives the person of the private link that goes with a code. */
  async open(
    deck: unknown,
    owner: Person,
    teacherFor: (code: string) => Person,
    plan: Plan | null = null,
  ): Promise<Class> {
    const material = await this.#tables.materials.keep(deck);
    for (;;) {
      const code = newCode();
      const who = { code, teacher: teacherFor(code), owner, locked: false, pupils: [], groups: [] };
      const fresh: Class = {
        ...who,
        material,
        createdAt: new Date().toISOString(),
        phase: plan ? "gathering" : "planning",
        plan,
      };
      if (await this.register.add(fresh)) return fresh;
    }
  }

  async change(
    code: string,
    change: (present: Class) => Answer<Class> | Promise<Answer<Class>>,
  ): Promise<Answer<Class>> {
    const changed = await this.register.update(code, change);
    if (changed.ok) await Promise.all(changed.value.groups.map((group) => this.prepare(code, group.code)));
    return changed;
  }

  join(code: string, person: Person, names: readonly string[]): Promise<Answer<Class>> {
    return this.change(code, async (present) => {
      const tables = await Promise.all(present.groups.map((group) => this.tableOf(present, group)));
      return admit(
        present,
        person,
        names,
        present.groups.filter((_, index) => !tables[index]?.winners),
      );
    });
  }

  /** Makes a group's table what its class now says. Doing it twice does no harm, so it also mends a crash half way. */
  async prepare(classCode: string, code: string): Promise<void> {
    // The class may change while its table is being seated, so this goes on until it has not.
    for (let applied = ""; ; ) {
      const present = await this.register.find(classCode);
      const group = present?.groups.find((group) => group.code === code);
      const wanted = JSON.stringify([present?.phase, group]);
      if (!present?.plan || !group || wanted === applied) return;
      await this.#apply(present, present.plan, group);
      applied = wanted;
    }
  }

  async #apply(present: Class, { board, ask }: Plan, group: Group): Promise<void> {
    const { teacher, material } = present;
    const { code, seats: guests } = group;
    if (!(await this.tableOf(present, group))) {
      const name = messages[this.#lang].group(present.groups.indexOf(group) + 1);
      const options = { board: { ...board, name }, ask, players: guests.map(() => "Robot") };
      await this.#tables.create({
        game: "snakes",
        options,
        material,
        managed: { code, guests },
        hosts: [teacher],
        lang: this.#lang,
      });
    }
    const visit = { code, person: teacher };
    await (present.phase === "ended" ? stop(this.#tables, visit) : seatAt(this.#tables, visit, guests));
  }

  async tableOf({ teacher }: Class, { code }: Group): Promise<Table<Snakes> | undefined> {
    const seen = await this.#tables.table({ code, person: teacher });
    return seen.ok && isSnakes(seen.value.table) ? seen.value.table : undefined;
  }

  async deckOf(present: Class): Promise<Deck> {
    return v.parse(deckSchema, await this.#tables.materials.of(present));
  }

  /** Closes the class first, so that no latecomer's table is made behind the deletion. */
  async remove(code: string): Promise<void> {
    const closed = await this.register.update(code, (present) => ok({ ...present, phase: "ended" }));
    if (!closed.ok) return;
    await this.#tables.remove([logOf(code), ...closed.value.groups.map((group) => group.code), closed.value.material]);
  }
}
