import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Notation } from "./choices.ts";

/** A key is the text that says which options are right. */
export interface Keyed {
  key: string;
  options: string[];
}

/** Counting from zero is never assumed. */
const NOTATIONS: Notation[] = ["number", "letter", "text"];
const NUMERIC = /^[^\p{L}\d]*\d\P{L}*$/u;
const LIST_SEPARATOR = /\s*[,;]\s*| (?:y|and) /;

/** Each way of reading one item of a key gives the index of an option, or -1. */
const readers: Record<Notation, (item: string, options: string[]) => number> = {
  number: (item) => (/^\d$/.test(item) ? Number(item) - 1 : -1),
  zero: (item) => (/^\d$/.test(item) ? Number(item) : -1),
  letter: (item) => (/^[a-z][.)]?$/i.test(item) ? placeOfLetter(item) - 1 : -1),
  text: (item, options) => {
    if (options.includes(item)) return options.indexOf(item);
    const alike = options.flatMap((option, index) => (option.toLowerCase() === item.toLowerCase() ? [index] : []));
    return alike.length === 1 ? (alike[0] ?? -1) : -1;
  },
};

/** A is 1. */
export function placeOfLetter(letter: string): number {
  return letter.toUpperCase().charCodeAt(0) - 64;
}

/** The indexes of the right options. With no notation given, all the readings that fit must agree. */
export function parseKey(keyed: Keyed, notation?: Notation): Result<number[], "unknownKey" | "ambiguousKey"> {
  const [first, ...others] = (notation ? [notation] : notationsOf(keyed)).map((each) => readKey(keyed, each));
  if (!first) return refuse("unknownKey");
  return others.every((reading) => reading?.join() === first.join()) ? ok(first) : refuse("ambiguousKey");
}

/** Whether the key fits as a letter or as text, and not as a number. */
export function rulesOutNumbers(keyed: Keyed): boolean {
  const notations = notationsOf(keyed);
  return notations.length > 0 && !notations.includes("number");
}

/** A 3 among 4, 5 and 6 fits only as a position, but it may be an answer that the options lack. */
export function mayBeMissingAnswer(keyed: Keyed): boolean {
  return keyed.options.some((option) => NUMERIC.test(option)) && notationsOf(keyed).join() === "number";
}

/** The notations that the key fits. */
export function notationsOf(keyed: Keyed): Notation[] {
  return NOTATIONS.filter((notation) => readKey(keyed, notation));
}

function readKey({ key, options }: Keyed, notation: Notation): number[] | undefined {
  // The whole key comes before its parts, as "3,5" may be the text of one option.
  const found = [[key], key.split(LIST_SEPARATOR)]
    .map((items) => items.map((item) => readers[notation](item, options)))
    .find((indexes) => indexes.every((index) => options[index]));
  return found && [...new Set(found)].sort((a, b) => a - b);
}
