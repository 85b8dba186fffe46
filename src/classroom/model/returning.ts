// A pupil on a new device asks for their own seat, and gets it, with their answers, once the teacher allows it.
import { ok } from "../../engine/result.ts";
import type { Person } from "../../tables/model/identity.ts";
import type { Refusable } from "../../tables/model/refusal.ts";
import { doorRefusal } from "../door/messages.ts";
import { findName } from "../lists/names.ts";
import { classRefusal } from "../messages.ts";
import { type Class, groupOf, MAX_PUPILS, type Pupil } from "./class.ts";
import { MAX_GROUP } from "./groups.ts";

/** Which of some typed names are those of pupils on other devices, as the class spells them. */
function namesTaken({ pupils }: Class, person: Person, typed: readonly string[]): string[] {
  const elsewhere = pupils.filter((pupil) => pupil.person !== person).map(({ name }) => name);
  return [...new Set(typed.flatMap((name) => findName(elsewhere, name) ?? []))];
}

/** The taken names that a device must be asked about before it comes in. A free name of the list is not, however alike. */
export function namesInDoubt(
  present: Class,
  person: Person,
  names: readonly string[],
  listed: readonly string[],
): string[] {
  if (groupOf(present, person)) return [];
  const isFreeOnList = (name: string) =>
    listed.includes(name) && !present.pupils.some((other) => other.name === name && other.person !== person);
  const notFree = names.filter((name) => !isFreeOnList(name));
  return namesTaken(present, person, notFree);
}

/** A shut door does not stop this, as nobody gets in by it without the teacher's word. */
export function askToReturn(present: Class, person: Person, typed: readonly string[]): Refusable<Class> {
  if (present.phase === "ended") return classRefusal("stale", (text) => text.over);
  if (groupOf(present, person)) return ok(present);
  const names = namesTaken(present, person, typed.slice(0, MAX_GROUP));
  if (names.length === 0) return doorRefusal("invalid", (text) => text.notIn);
  // A device shows one table.
  const tables = present.groups.filter(({ seats }) => seats.some((pupil) => pupil && names.includes(pupil.name)));
  if (tables.length > 1) return doorRefusal("invalid", (text) => text.differentGroups);
  const { returning = [] } = withoutRequest(present, person);
  return ok({ ...present, returning: [...returning, { person, names }].slice(-MAX_PUPILS) });
}

export function withoutRequest(present: Class, person: Person): Class {
  const { returning = [] } = present;
  const others = returning.filter((request) => request.person !== person);
  return others.length < returning.length ? { ...present, returning: others } : present;
}

/** Moves the pupils to the device that asked. Their old one loses the seats, and keeps those of anyone else who shares it. */
export function allowReturn(present: Class, person: Person): Class {
  const request = present.returning?.find((request) => request.person === person);
  const answered = withoutRequest(present, person);
  if (!request || present.phase === "ended" || groupOf(present, person)) return answered;
  const returns = ({ name }: Pupil) => request.names.includes(name);
  const pupils = present.pupils
    // Before the start, a device's new names take the place of those that it had.
    .filter((pupil) => pupil.person !== person || returns(pupil))
    .map((pupil) =>
      returns(pupil) ? { ...pupil, person, formerPersons: [...(pupil.formerPersons ?? []), pupil.person] } : pupil,
    );
  const groups = present.groups.map((group) => ({
    ...group,
    seats: group.seats.map((seat) => (seat && returns(seat) ? { name: seat.name, person } : seat)),
  }));
  return { ...answered, pupils, groups };
}

/** Three digits that a device shows while it waits, so that the teacher can tell which one is asking. */
export function deviceTag(person: Person): string {
  return `${100 + (Number.parseInt(person.slice(0, 8), 16) % 900)}`;
}
