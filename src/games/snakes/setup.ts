// From what the players wish for to the board of a match: their own, one made to a length, or any good one.
import { setImmediate } from "node:timers/promises";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Draw } from "../../engine/rules.ts";
import type { Board } from "./board/board.ts";
import { playable, type Unplayable } from "./board/check.ts";
import { type FormatProblem, parseBoard } from "./board/format.ts";
import { generateBoard, type PlanProblem } from "./board/generator.ts";
import { generateToLength } from "./board/length.ts";
import { type AskMode, planOf, type Wishes } from "./plan.ts";
import type { Deck } from "./quiz.ts";

export interface Setup {
  board: Board;
  /** Present when the length asked for was out of reach: those minutes, and the board's own. */
  missed?: { wanted: number; found: number };
  /** Present in a match with questions. */
  ask?: AskMode;
}

export type SetupProblem = PlanProblem | FormatProblem | Unplayable | { code: "board_and_plan" | "ask_alone" };

let lastBreath = Promise.resolve();

/** Searches take turns, so that however many are under way, only one try runs between two looks at the network. */
export function breathe(): Promise<void> {
  lastBreath = lastBreath.then(() => setImmediate());
  return lastBreath;
}

export async function setUp(
  wishes: Wishes,
  players: number,
  random: Draw,
  deck?: Deck,
): Promise<Result<Setup, SetupProblem>> {
  if (wishes.ask && !deck) return refuse({ code: "ask_alone" });
  const setup = await chooseBoard(wishes, players, random);
  return setup.ok && deck ? ok({ ...setup.value, ask: wishes.ask ?? "turn" }) : setup;
}

async function chooseBoard(wishes: Wishes, players: number, random: Draw): Promise<Result<Setup, SetupProblem>> {
  const { minutes } = wishes;
  if (wishes.board === undefined && minutes !== undefined) {
    const timed = await generateToLength(planOf(wishes), { minutes, players }, random, breathe);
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
