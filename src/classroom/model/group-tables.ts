// A class says who sits where, and whether the bell has rung. It is stored first and its tables follow, so a crash
// can leave a table behind. These bring one up to date, and are idempotent: running them again does no harm.
import type { Store } from "../../store/store.ts";
import { seatAt, stop } from "../../tables/service/managed.ts";
import type { Tables } from "../../tables/service/tables.ts";
import type { Class, Group } from "./class.ts";
import { ClassRepository } from "./class-repository.ts";

/** Makes a group's table agree with its class: stopped after the bell, and until then with the right pupils seated. */
export async function updateTable(
  tables: Tables,
  classes: ClassRepository,
  schoolClass: Class,
  code: string,
): Promise<void> {
  const visit = { code, person: schoolClass.teacher };
  let known: Class | undefined = schoolClass;
  while (known) {
    if (known.phase === "ended") return void (await stop(tables, visit));
    const seated = await seatAt(tables, visit, seatsAt(known, code));
    if (!seated.ok || seated.value.added.length === 0) return;
    // The class may have changed while the seats were being written, and they would then undo that change.
    known = await classes.find(schoolClass.code);
  }
}

function seatsAt({ groups }: Class, code: string): Group["seats"] {
  return groups.find((group) => group.code === code)?.seats ?? [];
}

/** Has every class's table brought up to date before a pupil sees it or moves at it. */
export function manageClassTables(store: Store, tables: Tables): void {
  const classes = new ClassRepository(store);
  tables.manageWith(async (code, host) => {
    const schoolClass = await classes.ofTable(code);
    if (schoolClass?.teacher === host) await updateTable(tables, classes, schoolClass, code);
  });
}
