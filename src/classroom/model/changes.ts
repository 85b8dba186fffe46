// Who is in a class, and at which table. These decide; `Lessons` stores what they decide and acts on it.

import { ok } from "../../engine/result.ts";
import type { Draw } from "../../engine/rules.ts";
import { shuffled } from "../../engine/shuffle.ts";
import { newCode, type Person } from "../../tables/model/identity.ts";
import { parseName, tellApart } from "../../tables/model/names.ts";
import type { Refusable } from "../../tables/model/refusal.ts";
import { classRefusal } from "../messages.ts";
import { type Class, type Group, groupOf, MAX_PUPILS, type Pupil } from "./class.ts";
import { MAX_GROUP, makeGroups } from "./groups.ts";

/**
 * Lets in the pupils of one device, in place of any that it sent before the start.
 * After the start they take bots' seats in one of the groups that are `inPlay`, or get a table of their own.
 */
export function admit(
  present: Class,
  person: Person,
  typed: readonly string[],
  inPlay: readonly Group[],
): Refusable<Class> {
  if (present.phase === "planning") return classRefusal("stale", (text) => text.notOpen);
  if (present.phase === "ended") return classRefusal("stale", (text) => text.over);
  if (groupOf(present, person)) return ok(present);
  if (present.locked) return classRefusal("forbidden", (text) => text.locked);

  const others = present.pupils.filter((pupil) => pupil.person !== person);
  const party: Pupil[] = [];
  for (const text of typed.slice(0, MAX_GROUP)) {
    const name = parseName(text, "");
    if (!name.ok) return name;
    const taken = [...others, ...party].map((pupil) => pupil.name);
    if (name.value) party.push({ name: tellApart(name.value, taken), person });
  }
  if (party.length === 0) return classRefusal("invalid", (text) => text.typeName);
  if (others.length + party.length > MAX_PUPILS) return classRefusal("full", (text) => text.full(MAX_PUPILS));

  const pupils = [...others, ...party];
  return ok({ ...present, pupils, groups: present.phase === "playing" ? seatLate(present.groups, party, inPlay) : [] });
}

function seatLate(groups: readonly Group[], party: readonly Pupil[], inPlay: readonly Group[]): Group[] {
  const roomy = inPlay.find(({ seats }) => seats.filter((seat) => !seat).length >= party.length);
  if (!roomy) return [...groups, newGroup(party)];
  const waiting = [...party];
  const seats = roomy.seats.map((seat) => seat ?? waiting.shift() ?? null);
  return groups.map((group) => (group === roomy ? { ...group, seats } : group));
}

/** A pupil who is alone plays against a bot. */
function newGroup(pupils: readonly Pupil[]): Group {
  return { code: newCode(), seats: pupils.length > 1 ? pupils : [...pupils, null] };
}

/** During play, a bot takes the seat. */
export function dismiss(present: Class, name: string): Class {
  if (present.phase === "ended") return present;
  const stays = (pupil: Pupil | null) => pupil?.name !== name;
  const groups = present.groups.map(({ code, seats }) => ({
    code,
    seats: seats.map((seat) => (stays(seat) ? seat : null)),
  }));
  return { ...present, pupils: present.pupils.filter(stays), groups };
}

export function shuffle(present: Class, random: Draw): Class {
  return present.phase === "gathering" ? { ...present, pupils: shuffled(present.pupils, random) } : present;
}

export function start(present: Class): Refusable<Class> {
  if (present.phase !== "gathering" || !present.plan) return ok(present);
  if (present.pupils.length === 0) return classRefusal("stale", (text) => text.nobodyYet);
  return ok({ ...present, phase: "playing", groups: makeGroups(present.pupils, present.plan.groupSize).map(newGroup) });
}

/** The bell: every match stops where it stands. */
export function end(present: Class): Class {
  return present.phase === "playing" ? { ...present, phase: "ended" } : present;
}
