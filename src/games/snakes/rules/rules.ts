import * as v from "valibot";
import type { Rules } from "../../../engine/rules.ts";
import { cite, type Deck, deckSchema, type Prompt } from "../../../questions/deck.ts";
import { printable } from "../../../tables/model/names.ts";
import { boardSizes, minutesRange } from "../board/board.ts";
import { boardSchema, rulesSchema } from "../board/schema.ts";
import { botMove, type Move, type MoveProblem, play, start } from "./moves.ts";
import { askModes, type SnakesOptions } from "./options.ts";
import { type Setup, type SetupProblem, setUp } from "./setup.ts";
import type { SnakesEvent, SnakesState, Standing } from "./turn.ts";

export interface Snakes {
  options: SnakesOptions;
  setup: Setup;
  material: Deck;
  state: SnakesState;
  shown: Standing & { question?: Prompt };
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
  }),
);

const setupSchema = v.object({
  board: boardSchema,
  missed: v.optional(v.object({ wanted: v.number(), found: v.number() })),
  ask: v.optional(v.picklist(askModes)),
});

const moveSchema = v.variant("type", [
  v.object({ type: v.literal("roll") }),
  v.object({
    type: v.literal("answer"),
    option: v.optional(count),
    text: v.optional(v.pipe(v.string(), v.maxLength(1000), v.transform(printable))),
  }),
]);

export const rules: Rules<Snakes> = {
  version: 1,
  seats: { min: 2, max: 4 },
  schemas: { options: optionsSchema, setup: setupSchema, move: moveSchema, material: deckSchema },

  prepare: setUp,

  start,

  movers: ({ turn }) => [turn],

  play: (setup, state, _seat, move, draw, deck) => play(setup, state, move, draw, deck),

  winners: ({ winner }) => (winner === null ? null : [winner]),

  show: ({ positions, turn, winner, asking }) =>
    asking ? { positions, turn, winner, question: asking.prompt } : { positions, turn, winner },

  bot: (_setup, state, _seat, random) => botMove(state, random),

  cite: (deck, { answered, asking }) => cite(deck, answered, asking),
};
