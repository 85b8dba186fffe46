// What was answered in a lesson. Nothing in this folder knows how a lesson is reached or kept: it starts from an `AnswerSheet`.
import type { Seat } from "../../engine/rules.ts";
import type { LessonGame } from "../../games/lesson.ts";
import type { Deck } from "../../questions/deck.ts";
import type { Step } from "../../tables/model/table.ts";

/** `accepted` was wrong in the match, and the teacher has since taken it as right. */
export const marks = ["right", "accepted", "wrong", "unanswered"] as const;
export type Mark = (typeof marks)[number];

export interface Answer {
  /** Of the pupil or the team. */
  name: string;
  /** Of the question, in the deck. */
  number: number;
  /** Empty if it was given aloud, or not at all. */
  given: string;
  /** The right answer, as it was shown. */
  solution: string;
  mark: Mark;
}

/** A typed answer that the teacher takes as right. */
export interface Accepted {
  number: number;
  given: string;
  /** Whether she has added it to the set that the question came from. */
  learnt?: boolean;
}

export interface AnswerSheet {
  deck: Deck;
  /** Everyone who took part, whether they answered or not. */
  names: readonly string[];
  /** As the matches marked them. */
  answers: readonly Answer[];
  accepted: readonly Accepted[];
}

/**
 * The answers among a match's steps. A round's are all marked by its last step, so `nameAt` is given the last move made
 * in a seat, to tell whose answer it was. An answer that it gives no name, such as a bot's, is left out.
 */
export function answersIn<S extends Step>(
  game: Pick<LessonGame, "outcomes">,
  steps: readonly S[],
  nameAt: (seat: Seat, lastMove?: S) => string | undefined,
): Answer[] {
  const answers: Answer[] = [];
  const lastMoves = new Map<Seat, S>();
  for (const step of steps) {
    lastMoves.set(step.seat, step);
    for (const outcome of game.outcomes(step)) {
      const name = nameAt(outcome.seat, lastMoves.get(outcome.seat));
      if (name === undefined) continue;
      const asked = { name, number: outcome.number, solution: outcome.solutions.join(" / ") };
      if (outcome.type === "unanswered") answers.push({ ...asked, given: "", mark: "unanswered" });
      else answers.push({ ...asked, given: outcome.given, mark: outcome.right ? "right" : "wrong" });
    }
  }
  return answers;
}
