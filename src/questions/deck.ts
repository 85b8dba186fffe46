// The questions of a match: which comes next, in what order its options are shown, and which a record may show.
import * as v from "valibot";
import type { Draw } from "../engine/rules.ts";
import { shuffled } from "../engine/shuffle.ts";
import { latestMarking } from "./marking/marking.ts";
import { pictureSchema } from "./picture.ts";
import { type Prompt, promptOf } from "./prompt.ts";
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

/** A question that waits for its answer, with the right options as they were shuffled, or the right text. */
export interface Asking {
  number: number;
  prompt: Prompt;
  key: readonly number[] | string;
  question: Question;
  /** Whether a typed answer needs its accents. */
  accents?: boolean;
}

/** Draws one of the questions not yet answered in this pass through the deck, and shuffles its options if they may be. */
export function ask(deck: Deck, answered: readonly number[], draw: Draw, marking = latestMarking): Asking {
  const { size, questions, accents } = deck;
  const spent = new Set(answered.slice(answered.length - (answered.length % size)));
  const number = nthUnspent(draw(size - spent.size) - 1, spent);
  const question = questions[number] ?? { question: "", answer: "" };
  const prompt = promptOf(question);
  if ("answer" in question) return { number, question, accents, prompt, key: question.answer };

  const written = [...question.options.entries()];
  const order = marking.keepsOrder(question) ? written : shuffled(written, draw);
  return {
    number,
    question,
    prompt: { ...prompt, options: order.map(([, option]) => option) },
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

/**
 * The part of a deck that a record may show. A question left unanswered keeps only its text, its picture and the number of its
 * options: with the secret, their first order could be worked out, and that often gives the answer away.
 */
export function cite(deck: Deck, answered: readonly number[], asking: Asking | null, marking = latestMarking): Deck {
  const cited = Object.fromEntries(answered.map((number) => [number, deck.questions[number]]));
  if (asking) {
    const open = asking.question;
    const { question, image } = open;
    // Whether the options were shuffled must stay, since a shuffle takes draws.
    cited[asking.number] ??=
      "answer" in open
        ? { question, image, answer: "" }
        : {
            question,
            image,
            options: open.options.map(() => ""),
            correct: [],
            ordered: marking.keepsOrder(open) || undefined,
          };
  }
  return { size: deck.size, accents: deck.accents, questions: cited };
}
