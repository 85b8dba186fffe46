// A board for a lesson of a given length, allowing for the time that questions take.
import { ok, type Result } from "../engine/result.ts";
import type { Draw } from "../engine/rules.ts";
import { boardSizes, type HouseRules } from "../games/snakes/board/board.ts";
import { generateToLength } from "../games/snakes/board/length.ts";
import { TURNS_A_MINUTE } from "../games/snakes/board/race.ts";
import { type AskMode, planOf } from "../games/snakes/plan.ts";
import { breathe, type SetupProblem, withQuestions } from "../games/snakes/setup.ts";
import type { Plan } from "./class.ts";

const QUESTION_SECONDS = 15;
const ROLL_SECONDS = 60 / TURNS_A_MINUTE;

/** With two answers in three right, a roll costs one and a half questions. One roll in six lands on a jump. */
const QUESTIONS_A_ROLL: Record<AskMode, number> = { turn: 1.5, jumps: 1 / 6 };

export interface Wishes {
  minutes: number;
  groupSize: number;
  ask: AskMode;
  rules: HouseRules;
}

export async function planLesson(
  { minutes, groupSize, ask, rules }: Wishes,
  random: Draw,
): Promise<Result<Plan, SetupProblem>> {
  const slowness = 1 + (QUESTIONS_A_ROLL[ask] * QUESTION_SECONDS) / ROLL_SECONDS;
  const length = { minutes: minutes / slowness, players: groupSize };
  // The size is that which a token would cross in its share of the rolls; the jumps do the fine tuning.
  const distance = ((length.minutes * TURNS_A_MINUTE) / groupSize) * 3.5 * rules.dice;
  const squares = boardSizes.find((size) => size >= distance) ?? 100;
  const timed = await generateToLength(planOf({ squares, rules }), length, random, breathe);
  if (!timed.ok) return timed;
  const { board } = timed.value;
  const setup = withQuestions({ board }, ask);
  return setup.ok ? ok({ ask, groupSize, board, minutes: Math.round(timed.value.minutes * slowness) }) : setup;
}
