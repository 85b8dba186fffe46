// The order of play when everyone answers: one question for the whole table, and then a roll for each who was right.
import type { Seat } from "../../../engine/rules.ts";
import { isRight, type Round, type SnakesEvent, type SnakesState } from "./turn.ts";

export function openRound(state: SnakesState, first: Seat): SnakesState {
  return { ...state, turn: first, round: { first, outcomes: state.positions.map(() => null), rollers: [] } };
}

export function stillToAnswer({ outcomes }: Round): Seat[] {
  return outcomes.flatMap((outcome, seat) => (outcome ? [] : [seat]));
}

/** The answers that are in, as events. */
export function outcomesBySeat({ outcomes }: Round): SnakesEvent[] {
  return outcomes.flatMap((outcome, seat) => (outcome ? [{ ...outcome, seat }] : []));
}

/** Once every answer is in, those who were right line up in seat order, from the round's first seat. */
export function closeRound(state: SnakesState, round: Round): SnakesState {
  const { first, outcomes } = round;
  const inOrder = outcomes.map((_, index) => (first + index) % outcomes.length);
  return withRollers(
    state,
    round,
    inOrder.filter((seat) => isRight(outcomes[seat] ?? null)),
  );
}

export function afterRoller(state: SnakesState, round: Round): SnakesState {
  return withRollers(state, round, round.rollers.slice(1));
}

/** With nobody left to roll, the next round opens. Its first seat moves on by one, so that none is always ahead. */
function withRollers(state: SnakesState, round: Round, rollers: readonly Seat[]): SnakesState {
  const [next] = rollers;
  if (next === undefined) return openRound(state, (round.first + 1) % state.positions.length);
  return { ...state, turn: next, round: { ...round, rollers } };
}
