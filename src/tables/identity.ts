// Codes name tables, and tokens name people.
import { createHash, randomBytes, randomInt } from "node:crypto";

/** Who is asking: the hash of a token, which is all that is ever stored. */
export type Person = string;

/** No 0 or O, 1, I or L, 2 or Z, 5 or S, 8 or B; and no vowels, so that no code spells a word. */
const CODE_LETTERS = "CDFGHJKMNPQRTVWXY34679";

export function newCode(): string {
  return Array.from({ length: 6 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
}

/** A code as it was typed, in any letter case and with any spacing. */
export function parseCode(typed: string): string {
  return typed.replace(/[^a-z0-9]/gi, "").toUpperCase();
}

export function newToken(): string {
  return randomBytes(16).toString("hex");
}

export function isToken(text: string | undefined): text is string {
  return text !== undefined && /^[0-9a-f]{32}$/.test(text);
}

export function personOf(token: string): Person {
  return createHash("sha256").update(token).digest("hex");
}
