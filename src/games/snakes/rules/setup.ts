// From what the players wish for to the board of a match: their own, one made to a length, or any good one.
import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { Draw } from "../../../engine/rules.ts";
import type { Deck } from "../../../questions/deck.ts";
import type { Board } from "../board/board.ts";
import { playable, type Unplayable } from "../board/check.ts";
import { type FormatProblem, parseBoard } from "../files/format.ts";
import { generateBoard, type PlanProblem } from "../generate/generator.ts";
import { generateToLength } from "../generate/length.ts";
import { breathe } from "../generate/yield.ts";
import type { Terms } from "./moves.ts";
import { planOf, type Wishes } from "./options.ts";
import { generateForQuestions } from "./rehearsal.ts";

export interface Setup extends Terms {
  /** Present when the length asked for was out of reach: those minutes, and the board's own. */
  missed?: { wanted: number; found: number };
}

export type SetupProblem = PlanProblem | FormatProblem | Unplayable | { code: "board_and_plan" | "ask_alone" };

export async function setUp(
  wishes: Wishes,
  players: number,
  random: Draw,
  deck?: Deck,
): Promise<Result<Setup, SetupProblem>> {
  if (wishes.ask && !deck) return refuse({ code: "ask_alone" });
  const ask = deck && (wishes.ask ?? "turn");
  const setup = await chooseBoard({ ...wishes, ask }, players, random);
  return setup.ok && ask ? ok({ ...setup.value, ask }) : setup;
}

async function chooseBoard(wishes: Wishes, players: number, random: Draw): Promise<Result<Setup, SetupProblem>> {
  const { minutes, ask } = wishes;
  if (wishes.board === undefined && minutes !== undefined) {
    const timed = await (ask
      ? generateForQuestions(() => planOf(wishes), { minutes, players, ask }, random)
      : generateToLength(planOf(wishes), { minutes, players }, random, breathe));
    if (!timed.ok) return timed;
    const { board, reached, minutes: found } = timed.value;
    return ok(reached ? { board } : { board, missed: { wanted: minutes, found } });
  }
  const board = wishes.board === undefined ? generateBoard(planOf(wishes), random) : ownBoard(wishes);
  return board.ok ? ok({ board: board.value }) : board;
}

function ownBoard({ board, rules, squares, snakes, ladders, minutes, ask }: Wishes): Result<Board, SetupProblem> {
  if ((squares ?? snakes ?? ladders ?? minutes) !== undefined) return refuse({ code: "board_and_plan" });
  const parsed = parseBoard(board, rules);
  return parsed.ok ? playable(parsed.value, ask === "jumps") : parsed;
}
