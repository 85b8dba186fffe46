// A draft is a question that cannot be played yet. It is kept, so that it can be mended.
import * as v from "valibot";
import { pictureSchema } from "./picture.ts";
import {
  MAX_ACCEPTED,
  MAX_ANSWER,
  MAX_OPTIONS,
  MAX_TEXT,
  MIN_OPTIONS,
  type Question,
  type QuestionSet,
} from "./question.ts";

/** A draft may pass a question's limits, since that may be what is wrong with it. These are its own. */
export const MAX_DRAFT_TEXT = 20_000;
export const MAX_DRAFT_ANSWERS = 50;

export const draftText = v.pipe(v.string(), v.maxLength(MAX_DRAFT_TEXT));
const texts = v.pipe(v.array(draftText), v.maxLength(MAX_DRAFT_ANSWERS));
const common = { question: draftText, explanation: v.optional(draftText), image: v.optional(pictureSchema) };

/** A question, finished or not. */
export const draftSchema: v.GenericSchema<unknown, Question> = v.union([
  v.object({
    ...common,
    options: texts,
    correct: v.pipe(v.array(v.number()), v.maxLength(MAX_DRAFT_ANSWERS)),
    ordered: v.optional(v.boolean()),
  }),
  v.object({ ...common, answer: draftText, accept: v.optional(texts) }),
]);

export type Fault =
  | "noQuestion"
  | "longText"
  | "noAnswer"
  | "longAnswer"
  | "manyAccepted"
  | "fewOptions"
  | "manyOptions"
  | "sameOptions"
  | "noRightOption";

const isBlank = (text: string) => text.trim() === "";
const isLong = (answer: string) => answer.length > MAX_ANSWER;

/** The first thing that keeps a question out of play, if anything does. */
export function faultOf(draft: Question): Fault | undefined {
  if (isBlank(draft.question)) return "noQuestion";
  if (Math.max(draft.question.length, draft.explanation?.length ?? 0) > MAX_TEXT) return "longText";
  if ("answer" in draft) {
    const { answer, accept = [] } = draft;
    if ([answer, ...accept].some(isBlank)) return "noAnswer";
    if ([answer, ...accept].some(isLong)) return "longAnswer";
    return accept.length > MAX_ACCEPTED ? "manyAccepted" : undefined;
  }
  const { options, correct } = draft;
  if (options.length < MIN_OPTIONS || options.some(isBlank)) return "fewOptions";
  if (options.length > MAX_OPTIONS) return "manyOptions";
  if (options.some(isLong)) return "longAnswer";
  if (new Set(options).size < options.length) return "sameOptions";
  const isKeyed = correct.length > 0 && correct.length <= options.length && correct.every((index) => index in options);
  return isKeyed ? undefined : "noRightOption";
}

export function withoutDrafts(set: QuestionSet): QuestionSet {
  return { ...set, questions: set.questions.filter((question) => !faultOf(question)) };
}
