// A question as the editor holds it. It has a stable id, may be half typed, and keeps both kinds of answer, so that
// changing its kind and changing it back loses nothing.
import * as v from "valibot";
import { draftText, MAX_DRAFT_ANSWERS } from "../../questions/draft.ts";
import { pictureSchema } from "../../questions/picture.ts";
import { type Question, type QuestionSet, questionSetSchema } from "../../questions/question.ts";

export const entryIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

export const entrySchema = v.object({
  id: entryIdSchema,
  question: draftText,
  typed: v.boolean(),
  options: v.pipe(v.array(v.object({ text: draftText, right: v.boolean() })), v.maxLength(MAX_DRAFT_ANSWERS)),
  /** The first is the one that pupils are shown. */
  answers: v.pipe(v.array(draftText), v.maxLength(MAX_DRAFT_ANSWERS + 1)),
  explanation: draftText,
  image: v.nullable(pictureSchema),
  /** Null leaves it to what the options say. */
  ordered: v.nullable(v.boolean()),
});

const { title, language } = questionSetSchema.entries;
export const settingsSchema = v.object({ title, language, accents: v.boolean() });

export type QuestionEntry = v.InferOutput<typeof entrySchema>;
export type SetSettings = v.InferOutput<typeof settingsSchema>;

export interface EditableSet extends SetSettings {
  entries: readonly QuestionEntry[];
}

export function blankEntry(id: string, typed: boolean): QuestionEntry {
  return { id, question: "", typed, options: [], answers: [], explanation: "", image: null, ordered: null };
}

export function entryOf(id: string, source: Question): QuestionEntry {
  const { question, explanation = "", image = null } = source;
  const entry = { ...blankEntry(id, "answer" in source), question, explanation, image };
  if ("answer" in source) return { ...entry, answers: [source.answer, ...(source.accept ?? [])] };
  const options = source.options.map((text, index) => ({ text, right: source.correct.includes(index) }));
  return { ...entry, options, ordered: source.ordered ?? null };
}

/** Boxes that were left empty are dropped. What comes out may still be a draft. */
export function questionOf(entry: QuestionEntry): Question {
  const question = entry.question.trim();
  const explanation = entry.explanation.trim();
  const extras = { ...(explanation && { explanation }), ...(entry.image && { image: entry.image }) };
  if (entry.typed) {
    const [answer = "", ...accept] = entry.answers.map((text) => text.trim()).filter(Boolean);
    return { question, answer, ...(accept.length > 0 && { accept }), ...extras };
  }
  const filled = entry.options.filter(({ text }) => text.trim());
  return {
    question,
    options: filled.map(({ text }) => text.trim()),
    correct: filled.flatMap(({ right }, index) => (right ? [index] : [])),
    ...(entry.ordered !== null && { ordered: entry.ordered }),
    ...extras,
  };
}

export function isBlank({ question, options, answers, explanation, image }: QuestionEntry): boolean {
  const texts = [question, explanation, ...answers, ...options.map(({ text }) => text)];
  return !image && texts.every((text) => text.trim() === "");
}

export function editableOf({ title, language, accents, questions }: QuestionSet): EditableSet {
  return { title, language, accents, entries: questions.map((question, index) => entryOf(`${index}`, question)) };
}

/** With its drafts. */
export function questionSetOf({ title, language, accents, entries }: EditableSet): QuestionSet {
  return { title, language, accents, questions: entries.filter((entry) => !isBlank(entry)).map(questionOf) };
}

/** If the other kind has nothing yet, the right answers are carried over to it. */
export function withKind(entry: QuestionEntry, typed: boolean): QuestionEntry {
  const answers = entry.answers.filter((text) => text.trim());
  const options = entry.options.filter(({ text }) => text.trim());
  if (typed && answers.length === 0) {
    return { ...entry, typed, answers: options.filter(({ right }) => right).map(({ text }) => text) };
  }
  if (!typed && options.length === 0) {
    return { ...entry, typed, options: answers.slice(0, 1).map((text) => ({ text, right: true })) };
  }
  return { ...entry, typed };
}
