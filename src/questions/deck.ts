// The questions of a match: which comes next, how it is shown, and whether an answer is right.
import * as v from "valibot";
import type { Draw } from "../engine/rules.ts";
import { shuffled } from "../engine/shuffle.ts";
import { isSameAnswer } from "./first-marking.ts";
import { pictureSchema } from "./picture.ts";
import { MAX_QUESTIONS, type Question, type QuestionSet } from "./question.ts";

/** A set of questions by their numbers, from 0. A record's deck has only those that were asked. */
export interface Deck extends Partial<Omit<QuestionSet, "questions">> {
  size: number;
  questions: Readonly<Record<string, Question | undefined>>;
}

const common = { question: v.string(), explanation: v.optional(v.string()), image: v.optional(pictureSchema) };

/** Looser than a set's schema: a record's deck has blanks in place of a question that was never answered. */
export const deckSchema: v.GenericSchema<unknown, Deck> = v.object({
  title: v.optional(v.string()),
  language: v.optional(v.string()),
  accents: v.optional(v.boolean()),
  size: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_QUESTIONS)),
  questions: v.record(
    v.string(),
    v.union([
      v.object({
        ...common,
        options: v.array(v.string()),
        correct: v.array(v.number()),
        ordered: v.optional(v.boolean()),
      }),
      v.object({ ...common, answer: v.string(), accept: v.optional(v.array(v.string())) }),
    ]),
  ),
});

export function deckOf({
  title,
  language,
  accents,
  questions,
}: Partial<QuestionSet> & Pick<QuestionSet, "questions">): Deck {
  return { title, language, accents, size: questions.length, questions: Object.fromEntries(questions.entries()) };
}

/** A question as players see it. With no options, the answer is typed. */
export interface Prompt {
  text: string;
  options?: readonly string[];
}

/** A question that waits for its answer, with the right options as they were shuffled, or the right text. */
export interface Asking {
  number: number;
  prompt: Prompt;
  key: readonly number[] | string;
}

export interface Reply {
  option?: number;
  text?: string;
}

export interface Verdict {
  type: "answer";
  number: number;
  question: string;
  given: string;
  right: boolean;
  solutions: readonly string[];
}

/** Draws one of the questions not yet answered in this round of the deck, and shuffles its options. */
export function ask({ size, questions }: Deck, answered: readonly number[], draw: Draw): Asking {
  const spent = new Set(answered.slice(answered.length - (answered.length % size)));
  const number = nthUnspent(draw(size - spent.size) - 1, spent);
  const question = questions[number] ?? { question: "", answer: "" };
  if ("answer" in question) return { number, prompt: { text: question.question }, key: question.answer };

  const order = shuffled([...question.options.entries()], draw);
  return {
    number,
    prompt: { text: question.question, options: order.map(([, option]) => option) },
    key: order.flatMap(([original], place) => (question.correct.includes(original) ? [place] : [])),
  };
}

/** The number at an index among those not spent. It steps over the spent ones, which are few, and never lists the deck. */
function nthUnspent(index: number, spent: ReadonlySet<number>): number {
  let number = index;
  for (const taken of [...spent].sort((a, b) => a - b)) {
    if (taken <= number) number++;
  }
  return number;
}

/** Null for a reply that is not of the kind asked for: an option that exists, or some text. */
export function judge({ number, prompt, key }: Asking, { option = -1, text = "" }: Reply): Verdict | null {
  const typed = typeof key === "string";
  const given = typed ? text : prompt.options?.[option];
  if (!given) return null;
  const right = typed ? isSameAnswer(given, key) : key.includes(option);
  const solutions = typed ? [key] : key.flatMap((place) => prompt.options?.[place] ?? []);
  return { type: "answer", number, question: prompt.text, given, right, solutions };
}

/** A bot is right two times in three. */
export function botReply({ prompt: { options = [] }, key }: Asking, random: Draw): Reply {
  const right = random(3) <= 2;
  if (typeof key === "string") return { text: right ? key : "…" };
  const fitting = [...options.keys()].filter((option) => key.includes(option) === right);
  return { option: fitting.length > 0 ? fitting[random(fitting.length) - 1] : 0 };
}

/**
 * The part of a deck that a record may show. A question left unanswered keeps only its text and the number of its
 * options: with the secret, their first order could be worked out, and that often gives the answer away.
 */
export function cite({ size, questions }: Deck, answered: readonly number[], asking: Asking | null): Deck {
  const cited = Object.fromEntries(answered.map((number) => [number, questions[number]]));
  if (asking) {
    const { text: question, options } = asking.prompt;
    cited[asking.number] ??= options
      ? { question, options: options.map(() => ""), correct: [] }
      : { question, answer: "" };
  }
  return { size, questions: cited };
}
