// What a roll, or an answer, does to a match.
import type { Draw, Seat } from "../../../engine/rules.ts";
import type { Asking } from "../../../questions/deck.ts";
import type { Solution, Verdict } from "../../../questions/verdict.ts";
import type { Board } from "../board/board.ts";
import { afterJump, landing, rollsAgain, sum } from "../board/movement.ts";

/** What came of a question for one player. */
export type Outcome = Verdict | ({ type: "unanswered" } & Solution);

export function isRight(outcome: Outcome | null): boolean {
  return outcome?.type === "answer" && outcome.right;
}

export type SnakesEvent =
  | { type: "roll"; dice: number[] }
  | { type: "advance" | "bounce" | "snake" | "ladder"; from: number; to: number }
  | { type: "stay"; at: number }
  | { type: "swap"; seat: Seat; from: number; to: number }
  | { type: "again" | "win" }
  /** The others made this roll for a slow player. */
  | { type: "late" }
  /** An answer is in, and stays secret until its round closes. */
  | { type: "sealed" }
  | ({ type: "reveal" } & Solution)
  /** The step that closes a round has one for every seat, and each names its own. */
  | (Outcome & { seat?: Seat });

export interface Standing {
  positions: readonly number[];
  turn: Seat;
  winner: Seat | null;
}

export interface SnakesState extends Standing {
  asking: Asking | null;
  /** The numbers of the questions answered so far, in order. */
  answered: readonly number[];
  /** A move that stands on a snake's head or a ladder's foot until its question is answered. */
  halted: Landing | null;
  /** Present when everyone answers. */
  round?: Round;
  /** Whether the host says who was right, and whether she has shown the answer to the open question. */
  judged?: boolean;
  revealed?: boolean;
}

export interface Round {
  /** The seat that rolls first, if it is right. */
  first: Seat;
  /** By seat, and null for one that has yet to answer. */
  outcomes: readonly (Outcome | null)[];
  /** Those who were right and have yet to roll, in order. Empty until the round closes. */
  rollers: readonly Seat[];
}

/** A roll as far as its landing, before any jump. */
export interface Landing {
  from: number;
  /** Null for a roll that was lost. */
  landed: number | null;
  again: boolean;
}

export function walk(board: Board, from: number, draw: Draw): { walked: Landing; events: SnakesEvent[] } {
  const dice = board.rules.dice === 1 ? [draw(6)] : [draw(6), draw(6)];
  const landed = landing(board, from, sum(dice));
  const furthest = Math.min(from + sum(dice), board.squares);
  const events: SnakesEvent[] = [{ type: "roll", dice }];
  events.push(landed === null ? { type: "stay", at: from } : { type: "advance", from, to: furthest });
  if (landed !== null && landed < furthest) events.push({ type: "bounce", from: furthest, to: landed });
  return { walked: { from, landed, again: rollsAgain(board, dice) }, events };
}

export function jumpAt(
  board: Board,
  { landed }: Landing,
): { type: "snake" | "ladder"; from: number; to: number } | null {
  const to = landed === null ? null : afterJump(board, landed);
  if (landed === null || to === null || to === landed) return null;
  return { type: to < landed ? "snake" : "ladder", from: landed, to };
}

/** Ends a move: along its jump if it takes it, with any swap. `passes` says whether that ends the turn. */
export function settle(board: Board, before: SnakesState, walked: Landing, jumps: boolean) {
  const { turn: seat } = before;
  const jump = jumps ? jumpAt(board, walked) : null;
  const to = jump?.to ?? walked.landed ?? walked.from;
  const positions = before.positions.map((square, index) => (index === seat ? to : square));
  const events: SnakesEvent[] = jump ? [jump] : [];

  // Tokens share only the start square.
  const other = positions.findIndex((position, index) => index !== seat && position === to);
  if (other >= 0 && board.rules.swap && to !== board.rules.start) {
    positions[other] = walked.from;
    events.push({ type: "swap", seat: other, from: to, to: walked.from });
  }

  const wins = to === board.squares;
  if (wins || walked.again) events.push({ type: wins ? "win" : "again" });
  const state: SnakesState = { ...before, positions, winner: wins ? seat : null };
  return { state, events, passes: !wins && !walked.again };
}

export function nextSeat({ turn, positions }: Standing): Seat {
  return (turn + 1) % positions.length;
}
