import { ok } from "../engine/result.ts";
import type { Person } from "./identity.ts";
import { type Ledger, type Listener, noTable } from "./ledger.ts";
import type { Snapshot } from "./log.ts";
import { standingOf, stepsOf, tableOf } from "./public.ts";
import { type Answer, refusal } from "./refusal.ts";
import { roleOf } from "./seating.ts";
import { RECENT_STEPS, type Update } from "./table.ts";

const MAX_WATCHERS = 200;

export interface Watcher {
  update(update: Update): void;
  /** The table is now hidden from this watcher, who will hear no more. */
  shutOut(): void;
}

export async function watch(
  ledger: Ledger,
  { code, person }: { code: string; person: Person | null },
  watcher: Watcher,
): Promise<Answer<() => void>> {
  const stop = () => ledger.unwatch(code, listener);

  const listener: Listener = (news) => {
    for (const [index, snapshot] of news.entries()) {
      const update = updateOf(snapshot, person, news[index + 1]?.entry.type === "move");
      if (!update) {
        stop();
        return watcher.shutOut();
      }
      watcher.update(update);
    }
  };

  const watching = await ledger.watch(code, (history, present) => {
    const you = roleOf(present.seating, person);
    if (!you) return noTable();
    // A crowd of watchers never keeps a player out.
    if (!you.host && you.seats.length === 0 && ledger.listenersOf(code) >= MAX_WATCHERS) {
      return refusal("full", (text) => text.crowded(MAX_WATCHERS));
    }
    watcher.update({ type: "table", table: tableOf(present), you, steps: stepsOf(history).slice(-RECENT_STEPS) });
    return ok(listener);
  });
  return watching.ok ? ok(stop) : watching;
}

function updateOf(snapshot: Snapshot, person: Person | null, more: boolean): Update | null {
  const [step] = stepsOf([snapshot]);
  if (step) return { type: "step", step, ...standingOf(snapshot), more };
  const you = roleOf(snapshot.seating, person);
  return you && { type: "table", table: tableOf(snapshot), you };
}
