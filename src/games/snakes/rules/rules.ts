import * as v from "valibot";
import type { Rules, Seat } from "../../../engine/rules.ts";
import { printable } from "../../../i18n/printable.ts";
import { cite, type Deck, deckSchema } from "../../../questions/deck.ts";
import { firstMarking } from "../../../questions/marking/first-marking.ts";
import { latestMarking, type Marking } from "../../../questions/marking/marking.ts";
import type { Prompt } from "../../../questions/prompt.ts";
import { MAX_ANSWER } from "../../../questions/question.ts";
import { type Solution, solutionOf } from "../../../questions/verdict.ts";
import { boardSizes, minutesRange } from "../board/board.ts";
import { boardSchema, rulesSchema } from "../board/schema.ts";
import { botMove, type Move, type MoveProblem, movers, play, start } from "./moves.ts";
import { askModes, type SnakesOptions } from "./options.ts";
import { outcomesBySeat } from "./round.ts";
import { type Setup, type SetupProblem, setUp } from "./setup.ts";
import { tokenNames } from "./tokens.ts";
import type { SnakesEvent, SnakesState, Standing } from "./turn.ts";

const MAX_TEAMS = 6;

interface Shown extends Standing {
  question?: Prompt;
  /** The answer to that question, once the host of a judged lesson has revealed it. */
  solution?: Solution;
  /** When everyone answers, those who were right and have yet to roll. */
  rollers?: readonly Seat[];
}

export interface Snakes {
  options: SnakesOptions;
  setup: Setup;
  material: Deck;
  state: SnakesState;
  shown: Shown;
  move: Move;
  event: SnakesEvent;
  problem: SetupProblem | MoveProblem;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const optionsSchema = v.partial(
  v.strictObject({
    snakes: count,
    ladders: count,
    squares: v.picklist(boardSizes),
    minutes: v.pipe(v.number(), v.minValue(minutesRange.min), v.maxValue(minutesRange.max)),
    rules: v.partial(rulesSchema),
    board: v.unknown(),
    ask: v.picklist(askModes),
    judged: v.boolean(),
  }),
);

const setupSchema = v.object({
  board: boardSchema,
  missed: v.optional(v.object({ wanted: v.number(), found: v.number() })),
  ask: v.optional(v.picklist(askModes)),
  language: v.optional(v.string()),
  judged: v.optional(v.boolean()),
});

const rollSchema = v.object({ type: v.literal("roll") });

const answerSchema = v.object({
  type: v.literal("answer"),
  option: v.optional(count),
  text: v.optional(v.pipe(v.string(), v.maxLength(MAX_ANSWER), v.transform(printable))),
});

const moveSchema = v.variant("type", [
  rollSchema,
  answerSchema,
  v.object({ type: v.literal("reveal") }),
  v.object({ type: v.literal("judge"), right: v.pipe(v.array(count), v.maxLength(MAX_TEAMS)) }),
]);

const lateMoveSchema = v.variant("type", [
  v.object({ type: v.literal("roll"), late: v.literal(true) }),
  v.object({ type: v.literal("skip") }),
]);

function show({ positions, turn, winner, asking, round, revealed }: SnakesState): Shown {
  const shown: Shown = { positions, turn, winner };
  if (asking) shown.question = asking.prompt;
  if (asking && revealed) shown.solution = solutionOf(asking);
  if (round) shown.rollers = round.rollers;
  return shown;
}

/** What every version has in common, given how it marks answers and orders options. */
function rulesWith(marking: Marking): Omit<Rules<Snakes>, "version" | "schemas"> {
  return {
    seats: { min: 2, max: 4 },
    faces: tokenNames,
    prepare: setUp,
    start: (terms, seats, draw, deck) => start({ terms, draw, deck, marking }, seats),
    movers,
    play: (terms, state, seat, move, draw, deck) => play({ terms, draw, deck, marking }, state, seat, move),
    winners: ({ winner }) => (winner === null ? null : [winner]),
    show,
    bot: (_setup, state, _seat, random) => botMove(state, random),
    cite: (deck, { answered, asking }) => cite(deck, answered, asking, marking),
  };
}

/** Version 1 has its own marking, shuffles all options, and knows neither rounds nor judges. */
const firstRules: Rules<Snakes> = {
  ...rulesWith(firstMarking),
  version: 1,
  schemas: {
    options: optionsSchema,
    setup: v.object({ ...v.omit(setupSchema, ["judged"]).entries, ask: v.optional(v.picklist(["turn", "jumps"])) }),
    move: v.variant("type", [rollSchema, answerSchema]),
    material: deckSchema,
  },
};

export const rules: Rules<Snakes> = {
  ...rulesWith(latestMarking),
  version: 2,
  previous: firstRules,
  schemas: { options: optionsSchema, setup: setupSchema, move: moveSchema, material: deckSchema },

  secretMoves: {
    conceal: ({ ask }, move) => (ask === "all" && move.type === "answer" ? { type: "answer" } : move),
    pending: ({ asking, round }) => (asking && round ? outcomesBySeat(round) : []),
  },

  lateMoves: {
    schema: lateMoveSchema,
    moveFor: ({ asking }) => (asking ? { type: "skip" } : { type: "roll", late: true }),
  },

  judging: { maxSeats: MAX_TEAMS, applies: ({ judged }) => judged === true },
};
