// The names and faces that players choose for their seats.
import { ok } from "../../engine/result.ts";
import { parseName, tellApart } from "./names.ts";
import { type Refusable, refusal } from "./refusal.ts";
import { type Chair, nameOn, type Seating } from "./seating.ts";
import type { Playable, Profile } from "./table.ts";

/** A guest's choices leave with the guest. The host's stay on the seat. */
function withProfile(chair: Chair, profile: Profile): Chair {
  return chair.guest ? { ...chair, guest: { ...chair.guest, ...profile } } : { ...chair, ...profile };
}

/** Changes the names and faces of some seats. What is left out, or empty, stays as it was. */
export function setProfiles(
  { rules }: Playable,
  seating: Seating,
  profiles: Readonly<Record<string, Profile>>,
): Refusable<Seating> {
  const { faces = [] } = rules;
  const chairs: Chair[] = [];
  for (const [seat, chair] of seating.chairs.entries()) {
    const { name: typed = "", face } = profiles[seat] ?? {};
    if (face && !faces.includes(face)) return refusal("invalid", (text) => text.noFace(faces.join(" ")));
    const name = parseName(typed, nameOn(chair));
    if (!name.ok) return name;
    chairs.push(withProfile(chair, { name: name.value, ...(face && { face }) }));
  }

  // Names are told apart only once all have changed, so that two players can swap theirs.
  for (const [seat, chair] of [...chairs.entries()].reverse()) {
    if (nameOn(chair) === nameOn(seating.chairs[seat])) continue;
    const others = chairs.filter((other) => other !== chair).flatMap((other) => [other.name, nameOn(other)]);
    chairs[seat] = withProfile(chair, { name: tellApart(nameOn(chair), others) });
  }
  return ok({ ...seating, chairs });
}
