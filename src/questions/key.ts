import { ok, type Result, refuse } from "../engine/result.ts";

/** A key is the cell that says which options are right. It may do so in three ways. */
export type Notation = "number" | "letter" | "text";

const LIST_SEPARATOR = /\s*[,;]\s*| (?:y|and) /;

/** Each way of reading one item of a key gives the index of an option, or -1. */
const readers: Record<Notation, (item: string, options: string[]) => number> = {
  number: (item) => (/^\d$/.test(item) ? Number(item) - 1 : -1),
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
export function parseKey(
  key: string,
  options: string[],
  notation?: Notation,
): Result<number[], "unknownKey" | "ambiguousKey"> {
  const readings = (notation ? [readers[notation]] : Object.values(readers)).flatMap((read) => {
    // The whole key comes before its parts, as "3,5" may be the text of one option.
    const found = [[key], key.split(LIST_SEPARATOR)]
      .map((items) => items.map((item) => read(item, options)))
      .find((indexes) => indexes.every((index) => options[index]));
    return found ? [[...new Set(found)].sort((a, b) => a - b)] : [];
  });
  const [first] = readings;
  if (!first) return refuse("unknownKey");
  return readings.every((reading) => reading.join() === first.join()) ? ok(first) : refuse("ambiguousKey");
}
