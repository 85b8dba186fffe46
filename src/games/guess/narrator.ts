import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Lang } from "../../i18n/language.ts";
import type { Narrator, Table } from "../../tables/model/table.ts";
import { messages } from "./messages.ts";
import type { Guess } from "./rules.ts";
import { attemptsOf, countOf, firstWrongAnswer, type GuessSetup, parseWhole, topOf } from "./search.ts";

/** What is said before the first question: the range, and who thinks of the number. */
export function premise(setup: GuessSetup, lang: Lang): string {
  return messages(lang).premise[setup.guesser](topOf(setup));
}

/** The question of the moment, or the outcome. */
export function headline({ state }: Table<Guess>, lang: Lang): string {
  const text = messages(lang);
  const { outcome, number, proposal } = state;
  if (!outcome) return proposal === null ? text.whichIsIt : text.isIt(proposal);
  if (number === null) return text.contradiction;
  return text[outcome === "exhausted" ? "missed" : outcome](number);
}

/** What stands under the headline: the numbers left or, at the end, the attempts used and any answer forgiven. */
export function detail(table: Table<Guess>, lang: Lang): string {
  const text = messages(lang);
  const { outcome, number, used, candidates, min, max } = table.state;
  if (!outcome) return text.candidates(countOf(candidates), min, max);
  const forgiven = number === null ? "" : wrongAnswer(table, number, lang);
  return `${text.used(used, attemptsOf(table.setup))} ${forgiven}`.trim();
}

/** Names the first answer that was wrong for a number, if any was. */
export function wrongAnswer({ state }: Table<Guess>, secret: number, lang: Lang): string {
  const text = messages(lang);
  const index = firstWrongAnswer(state.tried, secret);
  const wrong = state.tried[index];
  return wrong ? text.wrongAnswer(index + 1, wrong.number, secret, text.answers[wrong.answer].toLowerCase()) : "";
}

/** A typed number of the table's range, or what to tell the one who typed something else. */
export function readNumber({ setup }: Table<Guess>, typed: string, lang: Lang): Result<number, string> {
  const number = parseWhole(typed) ?? 0;
  return number >= 1 && number <= topOf(setup) ? ok(number) : refuse(messages(lang).outOfRange(topOf(setup)));
}

function sentenceOf({ type, answer, number }: Guess["event"], lang: Lang): string {
  const text = messages(lang);
  return type === "undo" ? text.undid(number, text.answers[answer].toLowerCase()) : text.said[answer](number);
}

export const narrator: Narrator<Guess> = {
  sentence: ({ events }, _table, lang) => events.map((event) => sentenceOf(event, lang)).join(" "),

  describe(table, lang) {
    const { outcome, used } = table.state;
    if (outcome) return `${headline(table, lang)} ${detail(table, lang)}`;
    return `${messages(lang).attempt(used + 1, attemptsOf(table.setup))}. ${detail(table, lang)} ${headline(table, lang)}`;
  },

  explain(problem, lang) {
    const text = messages(lang);
    if (problem.code === "range") return text.outOfRange(problem.top);
    return problem.code === "wrong_move" ? text.wrongMove(problem.expected) : text.problems[problem.code];
  },
};
