import { ok } from "../../engine/result.ts";
import type { Draw } from "../../engine/rules.ts";
import type { Lang } from "../../i18n/language.ts";
import { nextSeating, nextWithNewSeat } from "../log/changes.ts";
import type { Snapshot } from "../log/fold.ts";
import { setProfiles } from "../model/profiles.ts";
import { type Refusable, refusal } from "../model/refusal.ts";
import { arrange, withNewChair } from "../model/seating.ts";
import type { Arrangement, Role } from "../model/table.ts";

/** Changes a table's seats, if this person may. Anyone may change their own profile; the rest is the host's. */
export function rearranged(
  current: Snapshot,
  you: Role,
  { players, ...wanted }: Arrangement,
  lang: Lang,
  random: Draw,
): Refusable<Snapshot[]> {
  const { game, seating, opening } = current;
  const allowed = you.host || (players && Object.keys(wanted).length === 0);
  if (!allowed || seating.managed) return refusal("forbidden", (text) => text.hostOnly);
  const areOwn = Object.keys(players ?? {}).every((seat) => you.seats.some((own) => `${own}` === seat));
  if (!areOwn) return refusal("forbidden", (text) => text.notYourSeat);

  const { shared, addSeat } = wanted;
  const seats = addSeat ? { ...wanted.seats, [seating.chairs.length]: addSeat } : wanted.seats;
  const named = setProfiles(game, addSeat ? withNewChair(seating, addSeat, lang) : seating, players ?? {});
  const next = named.ok ? arrange(game, named.value, { shared, seats }, opening.options) : named;
  if (!next.ok) return next;
  return addSeat ? nextWithNewSeat(current, next.value, random) : ok(nextSeating(current, next.value, random));
}
