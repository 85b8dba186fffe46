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
  schoolClass: Class,
  person: Person,
  names: readonly string[],
  listed: readonly string[],
): string[] {
  if (groupOf(schoolClass, person)) return [];
  const isFreeOnList = (name: string) =>
    listed.includes(name) && !schoolClass.pupils.some((other) => other.name === name && other.person !== person);
  const notFree = names.filter((name) => !isFreeOnList(name));
  return namesTaken(schoolClass, person, notFree);
}

/** A shut door does not stop this, as nobody gets in by it without the teacher's word. */
export function askToReturn(schoolClass: Class, person: Person, typed: readonly string[]): Refusable<Class> {
  if (schoolClass.phase === "ended") return classRefusal("stale", (text) => text.over);
  if (groupOf(schoolClass, person)) return ok(schoolClass);
  const names = namesTaken(schoolClass, person, typed.slice(0, MAX_GROUP));
  if (names.length === 0) return doorRefusal("invalid", (text) => text.notIn);
  // A device shows one table.
  const tables = schoolClass.groups.filter(({ seats }) => seats.some((pupil) => pupil && names.includes(pupil.name)));
  if (tables.length > 1) return doorRefusal("invalid", (text) => text.differentGroups);
  const { returning = [] } = withoutRequest(schoolClass, person);
  return ok({ ...schoolClass, returning: [...returning, { person, names }].slice(-MAX_PUPILS) });
}

export function withoutRequest(schoolClass: Class, person: Person): Class {
  const { returning = [] } = schoolClass;
  const others = returning.filter((request) => request.person !== person);
  return others.length < returning.length ? { ...schoolClass, returning: others } : schoolClass;
}

/** Moves the pupils to the device that asked. Their old one loses the seats, and keeps those of anyone else who shares it. */
export function allowReturn(schoolClass: Class, person: Person): Class {
  const request = schoolClass.returning?.find((request) => request.person === person);
  const answered = withoutRequest(schoolClass, person);
  if (!request || schoolClass.phase === "ended" || groupOf(schoolClass, person)) return answered;
  const returns = ({ name }: Pupil) => request.names.includes(name);
  const pupils = schoolClass.pupils
    // Before the start, a device's new names take the place of those that it had.
    .filter((pupil) => pupil.person !== person || returns(pupil))
    .map((pupil) =>
      returns(pupil) ? { ...pupil, person, formerPersons: [...(pupil.formerPersons ?? []), pupil.person] } : pupil,
    );
  const groups = schoolClass.groups.map((group) => ({
    ...group,
    seats: group.seats.map((seat) => (seat && returns(seat) ? { name: seat.name, person } : seat)),
  }));
  return { ...answered, pupils, groups };
}

/** Three digits that a device shows while it waits, so that the teacher can tell which one is asking. */
export function deviceTag(person: Person): string {
  return `${100 + (Number.parseInt(person.slice(0, 8), 16) % 900)}`;
}
