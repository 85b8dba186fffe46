// The classroom's section of a backup file: lists of names, and the results of classes. It holds no match and no key.
import * as v from "valibot";
import { printable } from "../../i18n/printable.ts";
import { deckOf } from "../../questions/deck.ts";
import { MAX_QUESTIONS, MAX_TITLE, questionSchema, questionSetSchema } from "../../questions/question.ts";
import { MAX_NAME } from "../../tables/model/names.ts";
import { MAX_LIST_TITLE, MAX_LISTS } from "../lists/list-repository.ts";
import { type Class, MAX_PUPILS } from "../model/class.ts";
import { MAX_CLASS_NAME } from "../pages/details.tsx";
import { type AnswerSheet, marks } from "../results/answers.ts";

export const MAX_CLASSES = 1000;
const MAX_ANSWERS = 50_000;
const MAX_GIVEN = 2000;

const line = (max: number) => v.pipe(v.string(), v.maxLength(max), v.transform(printable));
const upTo = <T>(max: number, item: v.GenericSchema<unknown, T>) =>
  v.pipe(v.array(v.unknown()), v.maxLength(max), v.array(item));

const instant = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);
const place = v.pipe(v.number(), v.integer(), v.minValue(0));
const given = v.pipe(v.string(), v.maxLength(MAX_GIVEN));
/** A character may take two units of a string's length, and a name may end in the mark that tells two apart. */
const names = v.pipe(
  upTo(MAX_PUPILS, v.pipe(line(2 * MAX_NAME + " (120)".length), v.nonEmpty())),
  v.check((all) => new Set(all).size === all.length),
);

export const savedListSchema = v.object({ title: line(MAX_LIST_TITLE), names, createdAt: instant });

export const savedClassSchema = v.pipe(
  v.object({
    createdAt: instant,
    name: v.optional(line(MAX_CLASS_NAME)),
    setTitle: v.optional(line(MAX_TITLE)),
    /** The place of its list among the file's. */
    list: v.optional(place),
    language: v.optional(questionSetSchema.entries.language),
    accents: v.optional(v.boolean()),
    names,
    /** Only those that were asked. */
    questions: v.pipe(upTo(MAX_QUESTIONS, questionSchema), v.nonEmpty()),
    /** Each is a name's place, a question's place, the answer and its mark. A year has thousands, so they are kept short. */
    answers: upTo(MAX_ANSWERS, v.tuple([place, place, given, v.picklist(marks)])),
    accepted: upTo(MAX_ANSWERS, v.object({ number: place, given })),
  }),
  v.check(({ names, questions, answers }) => answers.every(([name, number]) => name in names && number in questions)),
);

/** Each list and class is checked later, by itself, so that a damaged one costs no other. */
export const sectionSchema = v.object({ lists: upTo(MAX_LISTS, v.unknown()), classes: upTo(MAX_CLASSES, v.unknown()) });

export type SavedClass = v.InferOutput<typeof savedClassSchema>;

export function savedClassOf(present: Class, sheet: AnswerSheet, list: number | undefined): SavedClass {
  const asked = [...new Set(sheet.answers.map(({ number }) => number))].sort((a, b) => a - b);
  const placeOf = new Map(asked.map((number, place) => [number, place]));
  const renumbered = (number: number) => placeOf.get(number) ?? -1;
  return {
    createdAt: present.createdAt,
    name: present.name,
    setTitle: present.set?.title,
    list,
    language: sheet.deck.language,
    accents: sheet.deck.accents,
    names: [...sheet.names],
    questions: asked.flatMap((number) => sheet.deck.questions[number] ?? []),
    answers: sheet.answers.map(({ name, number, given, mark }) => [
      sheet.names.indexOf(name),
      renumbered(number),
      given,
      mark,
    ]),
    accepted: sheet.accepted
      .filter(({ number }) => placeOf.has(number))
      .map(({ number, given }) => ({ number: renumbered(number), given })),
  };
}

export function sheetOf({ setTitle, language, accents, names, questions, answers, accepted }: SavedClass): AnswerSheet {
  const solutions = questions.map((question) =>
    "answer" in question ? question.answer : question.correct.map((option) => question.options[option]).join(" / "),
  );
  return {
    deck: deckOf({ title: setTitle, language, accents, questions }),
    names,
    answers: answers.map(([name, number, given, mark]) => ({
      name: names[name] ?? "",
      number,
      given,
      solution: solutions[number] ?? "",
      mark,
    })),
    accepted,
  };
}
