// The moves of a match, and the questions that come between them.
import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { Draw, Seat } from "../../../engine/rules.ts";
import { type Asking, ask, type Deck } from "../../../questions/deck.ts";
import type { Marking } from "../../../questions/marking/marking.ts";
import { botReply, type Reply, solutionOf, type Verdict, verdictOf } from "../../../questions/verdict.ts";
import type { Board } from "../board/board.ts";
import type { AskMode } from "./options.ts";
import { afterRoller, closeRound, openRound, outcomesBySeat, stillToAnswer } from "./round.ts";
import {
  isRight,
  jumpAt,
  nextSeat,
  type Outcome,
  type Round,
  type SnakesEvent,
  type SnakesState,
  settle,
  walk,
} from "./turn.ts";

/** What a match is played on. */
export interface Terms {
  board: Board;
  /** Present in a match with questions. */
  ask?: AskMode;
  /** Whether it is a lesson on one screen, where the host says who was right. */
  judged?: boolean;
}

/** All that a move is played with, besides the state. */
export interface Context {
  terms: Terms;
  draw: Draw;
  deck?: Deck;
  marking: Marking;
}

export type Move =
  /** `late` marks a roll that the others made for a slow player, and `skip` goes on without their answer. */
  | { type: "roll"; late?: true }
  | ({ type: "answer" } & Reply)
  | { type: "skip" }
  | { type: "reveal" }
  | { type: "judge"; right: Seat[] };

export type MoveProblem = {
  code: "answer_first" | "no_question" | "bad_answer" | "not_judged" | "judge_instead" | "bad_judgement";
};

interface Change {
  state: SnakesState;
  events: SnakesEvent[];
}

type Played = Result<Change, MoveProblem>;

export function start(context: Context, seats: number): SnakesState {
  const positions = Array(seats).fill(context.terms.board.rules.start);
  const state = {
    positions,
    turn: 0,
    winner: null,
    asking: null,
    answered: [],
    halted: null,
    judged: context.terms.judged,
  };
  return withQuestion(context, context.terms.ask === "all" ? openRound(state, 0) : state);
}

export function movers(state: SnakesState): readonly Seat[] {
  return state.asking && state.round && !state.judged ? stillToAnswer(state.round) : [state.turn];
}

export function play(context: Context, state: SnakesState, seat: Seat, move: Move): Played {
  const { asking } = state;
  if (move.type === "roll") return asking ? refuse({ code: "answer_first" }) : ok(roll(context, state, move.late));
  if (!asking) return refuse({ code: "no_question" });
  if (move.type === "reveal" || move.type === "judge") {
    if (!state.judged) return refuse({ code: "not_judged" });
    return move.type === "reveal" ? reveal(state, asking) : judgeAloud(context, state, asking, move.right);
  }
  if (state.judged && (state.round || state.revealed)) return refuse({ code: "judge_instead" });
  const outcome: Outcome | null =
    move.type === "skip" ? { type: "unanswered", ...solutionOf(asking) } : verdictOf(asking, move, context.marking);
  return outcome ? ok(answer(context, state, seat, outcome)) : refuse({ code: "bad_answer" });
}

export function botMove({ asking }: SnakesState, random: Draw): Move {
  return asking ? { type: "answer", ...botReply(asking, random) } : { type: "roll" };
}

/** Opens the turn, or the round, that has just begun with its question, if it has one. */
function withQuestion({ terms, deck, draw, marking }: Context, state: SnakesState): SnakesState {
  return deck && terms.ask !== "jumps" ? { ...state, asking: ask(deck, state.answered, draw, marking) } : state;
}

/** Gives the turn to whoever is next: the next seat or, in a round, the next who was right. */
function passTurn(context: Context, state: SnakesState): SnakesState {
  if (!state.round) return withQuestion(context, { ...state, turn: nextSeat(state) });
  const next = afterRoller(state, state.round);
  return next.round?.rollers.length ? next : withQuestion(context, next);
}

function roll(context: Context, before: SnakesState, late = false): Change {
  const { terms, deck, draw, marking } = context;
  const { board } = terms;
  const { walked, events } = walk(board, before.positions[before.turn] ?? board.rules.start, draw);
  if (late) events.push({ type: "late" });
  const jump = terms.ask === "jumps" && jumpAt(board, walked);
  if (jump && deck) {
    const positions = before.positions.map((square, seat) => (seat === before.turn ? jump.from : square));
    const asking = ask(deck, before.answered, draw, marking);
    return { state: { ...before, positions, halted: walked, asking }, events };
  }
  const { state, events: ending, passes } = settle(board, before, walked, true);
  return { state: passes ? passTurn(context, state) : state, events: [...events, ...ending] };
}

function answer(context: Context, before: SnakesState, seat: Seat, outcome: Outcome): Change {
  const { round, halted } = before;
  if (round) {
    const outcomes = round.outcomes.map((earlier, other) => (other === seat ? outcome : earlier));
    const waits = outcomes.includes(null);
    if (waits) return { state: { ...before, round: { ...round, outcomes } }, events: [{ type: "sealed" }] };
    return endRound(context, before, { ...round, outcomes });
  }
  const state = withoutQuestion(before);
  if (!halted) return { state: isRight(outcome) ? state : passTurn(context, state), events: [outcome] };

  // A right answer climbs a ladder, and a wrong one slides down a snake.
  const { board } = context.terms;
  const settled = settle(board, state, halted, isRight(outcome) === (jumpAt(board, halted)?.type === "ladder"));
  return {
    state: settled.passes ? passTurn(context, settled.state) : settled.state,
    events: [outcome, ...settled.events],
  };
}

function reveal(state: SnakesState, asking: Asking): Played {
  if (state.revealed) return refuse({ code: "judge_instead" });
  return ok({ state: { ...state, revealed: true }, events: [{ type: "reveal", ...solutionOf(asking) }] });
}

/** The host's word on answers given aloud. A round must have been revealed, and a turn has only its own seat to judge. */
function judgeAloud(context: Context, state: SnakesState, asking: Asking, right: readonly Seat[]): Played {
  const { round, turn } = state;
  const seats = round ? [...state.positions.keys()] : [turn];
  if ((round && !state.revealed) || right.some((seat) => !seats.includes(seat)))
    return refuse({ code: "bad_judgement" });
  const verdictFor = (seat: Seat): Verdict => ({
    type: "answer",
    ...solutionOf(asking),
    given: "",
    right: right.includes(seat),
  });
  return ok(
    round
      ? endRound(context, state, { ...round, outcomes: seats.map(verdictFor) })
      : answer(context, state, turn, verdictFor(turn)),
  );
}

function endRound(context: Context, before: SnakesState, round: Round): Change {
  const state = closeRound(withoutQuestion(before), round);
  const events = outcomesBySeat(round);
  return { state: state.round?.rollers.length ? state : withQuestion(context, state), events };
}

function withoutQuestion(state: SnakesState): SnakesState {
  const answered = state.asking ? [...state.answered, state.asking.number] : state.answered;
  return { ...state, asking: null, halted: null, revealed: false, answered };
}
