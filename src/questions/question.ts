// What a question is, and a set of them. They know no game.
import * as v from "valibot";
import { type Picture, pictureSchema } from "./picture.ts";

export const MAX_QUESTIONS = 2000;
export const MIN_OPTIONS = 2;
export const MAX_OPTIONS = 6;
export const MAX_ACCEPTED = 20;
export const MAX_TITLE = 120;
/** The characters of a question, or of its explanation. */
export const MAX_TEXT = 2000;
/** The characters of an option, or of a typed answer. */
export const MAX_ANSWER = 1000;

interface Common {
  question: string;
  /** Shown with the verdict. */
  explanation?: string;
  image?: Picture;
}

export interface ChoiceQuestion extends Common {
  options: string[];
  /** The indexes of the right options, from 0. */
  correct: number[];
  /** Whether the options are never shuffled. Left out, it depends on what they say: see `keepsOrder`. */
  ordered?: boolean;
}

export interface TypedQuestion extends Common {
  answer: string;
  /** Other answers that are right too. */
  accept?: string[];
}

export type Question = ChoiceQuestion | TypedQuestion;

export interface QuestionSet {
  title: string;
  /** A language tag, such as "es" or "fr-CA". It need not be one that ludoteca speaks. */
  language: string;
  /** Whether a typed answer needs its accents. */
  accents: boolean;
  questions: Question[];
}

const filled = (max: number) => v.pipe(v.string(), v.maxLength(max), v.regex(/\S/));

const common = {
  question: filled(MAX_TEXT),
  explanation: v.optional(v.pipe(v.string(), v.maxLength(MAX_TEXT))),
  image: v.optional(pictureSchema),
};

const choiceSchema = v.pipe(
  v.object({
    ...common,
    options: v.pipe(v.array(filled(MAX_ANSWER)), v.minLength(MIN_OPTIONS), v.maxLength(MAX_OPTIONS)),
    correct: v.pipe(v.array(v.number()), v.minLength(1), v.maxLength(MAX_OPTIONS)),
    ordered: v.optional(v.boolean()),
  }),
  v.check(({ options }) => new Set(options).size === options.length),
  v.check(({ options, correct }) => correct.every((index) => index in options)),
);

const typedSchema = v.object({
  ...common,
  answer: filled(MAX_ANSWER),
  accept: v.optional(v.pipe(v.array(filled(MAX_ANSWER)), v.maxLength(MAX_ACCEPTED))),
});

/** A question that can be played, within the limits. */
export const questionSchema: v.GenericSchema<unknown, Question> = v.union([choiceSchema, typedSchema]);

export const questionSetSchema = v.object({
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE)),
  language: v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}$/i)),
  accents: v.optional(v.boolean(), false),
  questions: v.pipe(v.array(questionSchema), v.maxLength(MAX_QUESTIONS)),
}) satisfies v.GenericSchema<unknown, QuestionSet>;
