// The two moves, a roll and an answer, and the questions that come between them.
import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { Draw } from "../../../engine/rules.ts";
import { ask, botReply, type Deck, judge, type Reply } from "../../../questions/deck.ts";
import type { Board } from "../board/board.ts";
import type { AskMode } from "./options.ts";
import { jumpAt, nextSeat, type SnakesEvent, type SnakesState, settle, walk } from "./turn.ts";

/** What a match is played on. */
export interface Terms {
  board: Board;
  /** Present in a match with questions. */
  ask?: AskMode;
}

export type Move = { type: "roll" } | ({ type: "answer" } & Reply);

export type MoveProblem = { code: "answer_first" | "no_question" | "bad_answer" };

type Played = Result<{ state: SnakesState; events: SnakesEvent[] }, MoveProblem>;

export function start(terms: Terms, seats: number, draw: Draw, deck?: Deck): SnakesState {
  const positions = Array(seats).fill(terms.board.rules.start);
  return openTurn(terms, { positions, turn: 0, winner: null, asking: null, answered: [], halted: null }, draw, deck);
}

export function play(terms: Terms, state: SnakesState, move: Move, draw: Draw, deck?: Deck): Played {
  if (move.type === "answer") return answer(terms, state, move, draw, deck);
  return state.asking ? refuse({ code: "answer_first" }) : roll(terms, state, draw, deck);
}

export function botMove({ asking }: SnakesState, random: Draw): Move {
  return asking ? { type: "answer", ...botReply(asking, random) } : { type: "roll" };
}

/** With questions at every turn, one opens the turn that has just begun. */
function openTurn(terms: Terms, state: SnakesState, draw: Draw, deck?: Deck): SnakesState {
  return deck && terms.ask === "turn" ? { ...state, asking: ask(deck, state.answered, draw) } : state;
}

function roll(terms: Terms, before: SnakesState, draw: Draw, deck?: Deck): Played {
  const { board } = terms;
  const { walked, events } = walk(board, before.positions[before.turn] ?? board.rules.start, draw);
  const jump = terms.ask === "jumps" && jumpAt(board, walked);
  if (jump && deck) {
    const positions = before.positions.map((square, seat) => (seat === before.turn ? jump.from : square));
    return ok({ state: { ...before, positions, halted: walked, asking: ask(deck, before.answered, draw) }, events });
  }
  const { state, events: ending } = settle(board, before, walked, true);
  const passes = state.turn !== before.turn;
  return ok({ state: passes ? openTurn(terms, state, draw, deck) : state, events: [...events, ...ending] });
}

function answer(terms: Terms, before: SnakesState, reply: Reply, draw: Draw, deck?: Deck): Played {
  const { asking, halted } = before;
  const verdict = asking && judge(asking, reply);
  if (!verdict) return refuse({ code: asking ? "bad_answer" : "no_question" });
  const state = { ...before, asking: null, halted: null, answered: [...before.answered, verdict.number] };
  if (halted) {
    // A right answer climbs a ladder, and a wrong one slides down a snake.
    const jumps = verdict.right === (jumpAt(terms.board, halted)?.type === "ladder");
    const settled = settle(terms.board, state, halted, jumps);
    return ok({ state: settled.state, events: [verdict, ...settled.events] });
  }
  return ok({
    state: verdict.right ? state : openTurn(terms, { ...state, turn: nextSeat(state) }, draw, deck),
    events: [verdict],
  });
}
