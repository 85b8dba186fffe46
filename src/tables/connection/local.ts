import { ok } from "../../engine/result.ts";
import type { Lang } from "../../i18n/language.ts";
import type { Refusable } from "../model/refusal.ts";
import type { Scene } from "../model/table.ts";
import type { Tables, Visit } from "../service/tables.ts";
import { Connection } from "./connection.ts";
import type { Press } from "./presses.ts";

/** A table in this process's own store. */
export class LocalConnection extends Connection {
  readonly #tables: Tables;
  readonly #visit: Visit;
  readonly #lang: Lang;
  #stop?: () => void;

  private constructor(scene: Scene, tables: Tables, visit: Visit, lang: Lang) {
    super(scene);
    this.#tables = tables;
    this.#visit = visit;
    this.#lang = lang;
  }

  static async open(tables: Tables, visit: Visit, lang: Lang): Promise<Refusable<Connection>> {
    const seen = await tables.table(visit);
    if (!seen.ok) return seen;
    const connection = new LocalConnection({ ...seen.value, steps: [] }, tables, visit, lang);
    const watching = await tables.watch(visit, {
      update: (update) => connection.receive(update),
      shutOut: () => connection.setLink("closed"),
    });
    if (!watching.ok) return watching;
    connection.#stop = watching.value;
    return ok(connection);
  }

  protected async send(press: Press): Promise<string | null> {
    const changed = await (press.type === "rematch"
      ? this.#tables.rematch(this.#visit, press.match)
      : this.#tables.move(this.#visit, press));
    return changed.ok ? null : changed.why.message(this.#lang);
  }

  close(): void {
    this.#stop?.();
  }
}
