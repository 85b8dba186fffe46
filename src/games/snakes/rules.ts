import * as v from "valibot";
import { ok, refuse } from "../../engine/result.ts";
import type { Draw, Played, Rules } from "../../engine/rules.ts";
import { printable } from "../../tables/names.ts";
import { boardSizes, minutesRange } from "./board/board.ts";
import { boardSchema, rulesSchema } from "./board/schema.ts";
import { askModes, type Wishes } from "./plan.ts";
import { ask, botReply, cite, type Deck, deckSchema, judge, type Prompt, type Reply } from "./quiz.ts";
import { type Setup, type SetupProblem, setUp } from "./setup.ts";
import { jumpAt, nextSeat, type SnakesEvent, type SnakesState, type Standing, settle, walk } from "./turn.ts";

export interface Snakes {
  options: Wishes;
  setup: Setup;
  material: Deck;
  state: SnakesState;
  shown: Standing & { question?: Prompt };
  move: { type: "roll" } | ({ type: "answer" } & Reply);
  event: SnakesEvent;
  problem: SetupProblem | { code: "answer_first" | "no_question" | "bad_answer" };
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

/** With questions at every turn, one opens the turn that has just begun. */
function openTurn(setup: Setup, state: SnakesState, draw: Draw, deck?: Deck): SnakesState {
  return deck && setup.ask === "turn" ? { ...state, asking: ask(deck, state.answered, draw) } : state;
}

function roll(setup: Setup, before: SnakesState, draw: Draw, deck?: Deck): Played<Snakes> {
  const { board } = setup;
  const { walked, events } = walk(board, before.positions[before.turn] ?? board.rules.start, draw);
  const jump = setup.ask === "jumps" && jumpAt(board, walked);
  if (jump && deck) {
    const positions = before.positions.with(before.turn, jump.from);
    return ok({ state: { ...before, positions, halted: walked, asking: ask(deck, before.answered, draw) }, events });
  }
  const { state, events: ending } = settle(board, before, walked, true);
  const passes = state.turn !== before.turn;
  return ok({ state: passes ? openTurn(setup, state, draw, deck) : state, events: [...events, ...ending] });
}

function answer(setup: Setup, before: SnakesState, reply: Reply, draw: Draw, deck?: Deck): Played<Snakes> {
  const { asking, halted } = before;
  const verdict = asking && judge(asking, reply);
  if (!verdict) return refuse({ code: asking ? "bad_answer" : "no_question" });
  const state = { ...before, asking: null, halted: null, answered: [...before.answered, verdict.number] };
  if (halted) {
    // A right answer climbs a ladder, and a wrong one slides down a snake.
    const jumps = verdict.right === (jumpAt(setup.board, halted)?.type === "ladder");
    const settled = settle(setup.board, state, halted, jumps);
    return ok({ state: settled.state, events: [verdict, ...settled.events] });
  }
  return ok({
    state: verdict.right ? state : openTurn(setup, { ...state, turn: nextSeat(state) }, draw, deck),
    events: [verdict],
  });
}

export const rules: Rules<Snakes> = {
  version: 1,
  seats: { min: 2, max: 4 },
  schemas: { options: optionsSchema, setup: setupSchema, move: moveSchema, material: deckSchema },

  prepare: setUp,

  start(setup, seats, draw, deck) {
    const positions = Array(seats).fill(setup.board.rules.start);
    return openTurn(setup, { positions, turn: 0, winner: null, asking: null, answered: [], halted: null }, draw, deck);
  },

  movers: ({ turn }) => [turn],

  play(setup, state, _seat, move, draw, deck) {
    if (move.type === "answer") return answer(setup, state, move, draw, deck);
    return state.asking ? refuse({ code: "answer_first" }) : roll(setup, state, draw, deck);
  },

  winners: ({ winner }) => (winner === null ? null : [winner]),

  show: ({ positions, turn, winner, asking }) =>
    asking ? { positions, turn, winner, question: asking.prompt } : { positions, turn, winner },

  bot: (_setup, { asking }, _seat, random) =>
    asking ? { type: "answer", ...botReply(asking, random) } : { type: "roll" },

  cite: (deck, { answered, asking }) => cite(deck, answered, asking),
};
