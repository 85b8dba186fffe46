// Tables that are run for their players, as a class's are. The host seats everyone and may stop the match.
// Nobody else can see such a table, and its players can neither restart it nor change their seats.
import { ok } from "../../engine/result.ts";
import type { Seat } from "../../engine/rules.ts";
import { nextSeating, stopped } from "../log/changes.ts";
import { ticketOf } from "../log/public.ts";
import { type Refusable, refusal } from "../model/refusal.ts";
import { type Chair, chairFor, type Guest } from "../model/seating.ts";
import type { Changed } from "./cached-table.ts";
import { isLongAgo } from "./patience.ts";
import type { Tables, Visit } from "./tables.ts";

/** Seats a guest or, given null, a bot in each seat. */
export function seatAt(tables: Tables, visit: Visit, guests: readonly (Guest | null)[]): Promise<Refusable<Changed>> {
  return tables.change(visit, (present, you) => {
    if (!you.host) return refusal("forbidden", (text) => text.hostOnly);
    const chairs = present.seating.chairs.map((chair, seat) => chairFor(chair, guests[seat] ?? null));
    return ok(nextSeating(present, { ...present.seating, chairs }, tables.random));
  });
}

/** Ends the match where it stands, with no winner. */
export function stop(tables: Tables, visit: Visit): Promise<Refusable<Changed>> {
  return tables.change(visit, (present, you) => {
    if (!you.host) return refusal("forbidden", (text) => text.hostOnly);
    return ok(present.match.winners ? [] : [stopped(present)]);
  });
}

/** Lets a bot play for whoever has kept the table waiting too long and is no longer connected, until they come back. */
export function standIn(tables: Tables, visit: Visit): Promise<Refusable<Changed>> {
  return tables.change(visit, (present, you) => {
    const { seating, entry } = present;
    if (!seating.managed) return refusal("forbidden", (text) => text.hostOnly);
    if (!isLongAgo(entry.at) || (seating.unhurried && !you.host)) return ok([]);
    // Rules with no way of going on without a slow player leave only the bot.
    const isGone = (seat: Seat) =>
      !present.rules.lateMoves ||
      !tables.isWatching({ code: visit.code, person: seating.chairs[seat]?.guest?.person ?? null });
    const holdsUp = (seat: Seat) => ticketOf(present, seat) !== null && !you.seats.includes(seat) && isGone(seat);
    const chairs = seating.chairs.map((chair, seat): Chair => (holdsUp(seat) ? { ...chair, kind: "bot" } : chair));
    return ok(nextSeating(present, { ...seating, chairs }, tables.random));
  });
}

/** Gives a player back the seats that a bot was keeping for them. */
export function comeBack(tables: Tables, visit: Visit): Promise<Refusable<Changed>> {
  return tables.change(visit, (present) => {
    const chairs = present.seating.chairs.map(
      (chair): Chair => (chair.guest?.person === visit.person ? { ...chair, kind: "guest" } : chair),
    );
    return ok(nextSeating(present, { ...present.seating, chairs }, tables.random));
  });
}
