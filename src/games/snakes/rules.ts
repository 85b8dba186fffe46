import * as v from "valibot";
import { ok } from "../../engine/result.ts";
import type { Rules, Seat } from "../../engine/rules.ts";
import { type Board, boardSizes, minutesRange } from "./board/board.ts";
import { afterJump, landing, rollsAgain, sum } from "./board/movement.ts";
import { boardSchema, rulesSchema } from "./board/schema.ts";
import type { Wishes } from "./plan.ts";
import { type Setup, type SetupProblem, setUp } from "./setup.ts";

export interface SnakesState {
  positions: readonly number[];
  turn: Seat;
  winner: Seat | null;
}

export type SnakesEvent =
  | { type: "roll"; dice: number[] }
  | { type: "advance" | "bounce" | "snake" | "ladder"; from: number; to: number }
  | { type: "stay"; at: number }
  | { type: "swap"; seat: Seat; from: number; to: number }
  | { type: "again" | "win" };

export interface Snakes {
  options: Wishes;
  setup: Setup;
  state: SnakesState;
  shown: SnakesState;
  move: { type: "roll" };
  event: SnakesEvent;
  problem: SetupProblem;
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
  }),
);

/** Walks a token by a roll, back from the last square if it must, and along any jump. */
function travel(board: Board, from: number, total: number): { to: number; events: SnakesEvent[] } {
  const landed = landing(board, from, total);
  if (landed === null) return { to: from, events: [{ type: "stay", at: from }] };

  const furthest = Math.min(from + total, board.squares);
  const to = afterJump(board, landed);
  const events: SnakesEvent[] = [{ type: "advance", from, to: furthest }];
  if (landed < furthest) events.push({ type: "bounce", from: furthest, to: landed });
  if (to !== landed) events.push({ type: to < landed ? "snake" : "ladder", from: landed, to });
  return { to, events };
}

/** The seat whose token must make way, or -1. Tokens share only the start square. */
function displaced({ rules }: Board, positions: readonly number[], mover: Seat, square: number): Seat {
  if (!rules.swap || square === rules.start) return -1;
  return positions.findIndex((position, seat) => seat !== mover && position === square);
}

export const rules: Rules<Snakes> = {
  version: 1,
  seats: { min: 2, max: 4 },
  schemas: {
    options: optionsSchema,
    setup: v.object({ board: boardSchema, missed: v.optional(v.object({ wanted: v.number(), found: v.number() })) }),
    move: v.object({ type: v.literal("roll") }),
  },

  prepare: setUp,

  start: ({ board }, seats) => ({ positions: Array(seats).fill(board.rules.start), turn: 0, winner: null }),

  movers: ({ turn }) => [turn],

  play({ board }, before, seat, _move, draw) {
    const dice = Array.from({ length: board.rules.dice }, () => draw(6));
    const from = before.positions[seat] ?? board.rules.start;
    const { to, events: journey } = travel(board, from, sum(dice));
    const events: SnakesEvent[] = [{ type: "roll", dice }, ...journey];
    const positions = before.positions.with(seat, to);

    const other = displaced(board, positions, seat, to);
    if (other >= 0) {
      positions[other] = from;
      events.push({ type: "swap", seat: other, from: to, to: from });
    }

    const wins = to === board.squares;
    const keepsTurn = wins || rollsAgain(board, dice);
    if (keepsTurn) events.push({ type: wins ? "win" : "again" });
    const turn = keepsTurn ? seat : (seat + 1) % positions.length;
    return ok({ state: { positions, turn, winner: wins ? seat : null }, events });
  },

  winners: ({ winner }) => (winner === null ? null : [winner]),

  show: (state) => state,

  bot: () => ({ type: "roll" }),
};
