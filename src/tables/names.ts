import { ok } from "../engine/result.ts";
import { type Answer, refusal } from "./refusal.ts";

export const MAX_NAME = 40;

/** Text that is safe to print: on one line, with nothing that a terminal would run or that turns text around. */
export function printable(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "")
    .trim();
}

/** What was typed as the name of something, fit to print; or null if it is too long. */
export function shortName(typed: string): string | null {
  const name = printable(typed).normalize();
  // The mark that tells two names apart does not count.
  return [...name.replace(/ \(\d\)$/, "")].length > MAX_NAME ? null : name;
}

export function parseName(typed: string, fallback: string): Answer<string> {
  const name = shortName(typed);
  if (name === null) return refusal("invalid", (text) => text.longName(MAX_NAME));
  return ok(/[^\p{Default_Ignorable_Code_Point}\s]/u.test(name) ? name : fallback);
}

/** The name itself or, if someone else has it, "Ana (2)". */
export function tellApart(name: string, taken: readonly string[]): string {
  const isTaken = (candidate: string) => taken.some((other) => other.toLowerCase() === candidate.toLowerCase());
  let candidate = name;
  for (let number = 2; isTaken(candidate); number++) candidate = `${name} (${number})`;
  return candidate;
}
