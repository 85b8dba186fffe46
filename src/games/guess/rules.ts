import * as v from "valibot";
import { ok, refuse } from "../../engine/result.ts";
import type { Played, Rules } from "../../engine/rules.ts";
import {
  type Answer,
  type Attempt,
  answers,
  attemptOptions,
  attemptsOf,
  countOf,
  type GuessSetup,
  narrow,
  type Run,
  topOf,
  trueAnswer,
  weightedMiddle,
} from "./search.ts";

export type Outcome = "hit" | "deduced" | "exhausted";

export interface Search {
  /** The lowest and highest candidates. With none left, `min` is above `max`. */
  min: number;
  max: number;
  used: number;
  /** What the program proposes; null when the player guesses, and at the end. */
  proposal: number | null;
  outcome: Outcome | null;
  number: number | null;
  tried: readonly Attempt[];
  candidates: readonly Run[];
}

export interface Guess {
  options: GuessSetup;
  setup: GuessSetup;
  /** `hidden` is the program's number, when the player guesses. */
  state: { search: Search; hidden: number | null };
  shown: Search;
  move: { type: "answer"; answer: Answer } | { type: "guess"; number: number };
  event: { type: "attempt"; attempt: number } & Attempt;
  problem: { code: "forgiving_player" } | { code: "wrong_move"; expected: string } | { code: "range"; top: number };
}

const setupSchema = v.strictObject({
  attempts: v.optional(v.picklist(attemptOptions), 10),
  guesser: v.optional(v.picklist(["program", "player"]), "program"),
  forgiving: v.optional(v.boolean(), false),
});

const moveSchema = v.variant("type", [
  v.object({ type: v.literal("answer"), answer: v.picklist(answers) }),
  v.object({ type: v.literal("guess"), number: v.number() }),
]);

function proposalFor(setup: GuessSetup, { min, max, used, candidates }: Search): number | null {
  if (setup.guesser === "player") return null;
  return setup.forgiving ? weightedMiddle(candidates, attemptsOf(setup) - used) : Math.floor((min + max) / 2);
}

function outcomeOf(answer: Answer, candidates: number, attemptsLeft: number): Outcome | null {
  if (answer === "hit") return "hit";
  if (candidates > 0 && attemptsLeft > 0) return null;
  return candidates === 1 ? "deduced" : "exhausted";
}

function attempt(setup: GuessSetup, { search: before, hidden }: Guess["state"], tried: Attempt): Played<Guess> {
  const candidates = narrow(before.candidates, tried, Number(setup.forgiving));
  const used = before.used + 1;
  const min = candidates[0]?.from ?? (tried.answer === "higher" ? before.max + 1 : before.min);
  const max = candidates.at(-1)?.to ?? min - 1;
  const outcome = outcomeOf(tried.answer, countOf(candidates), attemptsOf(setup) - used);
  const number = outcome && (outcome === "exhausted" ? hidden : min);

  const search: Search = {
    min,
    max,
    used,
    proposal: null,
    outcome,
    number,
    tried: [...before.tried, tried],
    candidates,
  };
  const proposal = outcome ? null : proposalFor(setup, search);
  return ok({
    state: { search: { ...search, proposal }, hidden },
    events: [{ type: "attempt", attempt: used, ...tried }],
  });
}

export const rules: Rules<Guess> = {
  version: 1,
  seats: { min: 1, max: 1 },
  schemas: { options: setupSchema, setup: setupSchema, move: moveSchema },

  prepare: async (options) =>
    options.forgiving && options.guesser === "player" ? refuse({ code: "forgiving_player" }) : ok(options),

  start(setup, _seats, draw) {
    const max = topOf(setup);
    const candidates = [{ from: 1, to: max, wrong: 0 }];
    const search: Search = { min: 1, max, used: 0, proposal: null, outcome: null, number: null, tried: [], candidates };
    const hidden = setup.guesser === "player" ? draw(max) : null;
    return { search: { ...search, proposal: proposalFor(setup, search) }, hidden };
  },

  movers: () => [0],

  play(setup, state, _seat, move) {
    const { proposal } = state.search;
    if (move.type === "answer") {
      if (proposal === null) return refuse({ code: "wrong_move", expected: "guess" });
      return attempt(setup, state, { number: proposal, answer: move.answer });
    }
    const { number } = move;
    const top = topOf(setup);
    if (state.hidden === null) return refuse({ code: "wrong_move", expected: "answer" });
    if (!Number.isInteger(number) || number < 1 || number > top) return refuse({ code: "range", top });
    return attempt(setup, state, { number, answer: trueAnswer(state.hidden, number) });
  },

  winners: ({ search: { outcome } }) => outcome && (outcome === "exhausted" ? [] : [0]),

  show: ({ search }) => search,
};
