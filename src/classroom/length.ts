// A board for a lesson of a given length, allowing for the time that questions take.
import { ok, type Result } from "../engine/result.ts";
import type { Draw } from "../engine/rules.ts";
import { boardSizes, type HouseRules } from "../games/snakes/board/board.ts";
import { generateToLength } from "../games/snakes/board/length.ts";
import { TURNS_A_MINUTE } from "../games/snakes/board/race.ts";
import { type AskMode, planOf } from "../games/snakes/plan.ts";
import { deckOf } from "../games/snakes/quiz.ts";
import { rules } from "../games/snakes/rules.ts";
import { breathe, type Setup, type SetupProblem } from "../games/snakes/setup.ts";
import type { Plan } from "./class.ts";

const QUESTION_MINUTES = 15 / 60;
const REHEARSALS = 150;
const TRIES = 6;
const CLOSE_ENOUGH = 0.08;

/** A first guess at how much questions stretch a match. With two answers in three right, a roll costs 1.5 of them. */
const STRETCH: Record<AskMode, number> = { turn: 1 + 1.5 * QUESTION_MINUTES * TURNS_A_MINUTE, jumps: 1 };

export interface Wishes {
  minutes: number;
  groupSize: number;
  ask: AskMode;
  rules: HouseRules;
}

/** Makes a board, times it with questions, and corrects its aim by how far it missed. Gives the nearest found. */
export async function planLesson(wishes: Wishes, random: Draw): Promise<Result<Plan, SetupProblem>> {
  const { minutes, groupSize, ask } = wishes;
  const miss = (plan: Plan) => Math.abs(plan.minutes / minutes - 1);
  let aim = minutes / STRETCH[ask];
  let best: Plan | undefined;
  for (let tried = 1; ; tried++) {
    // The size is that which a token would cross in its share of the rolls. The jumps do the fine tuning.
    const distance = ((aim * TURNS_A_MINUTE) / groupSize) * 3.5 * wishes.rules.dice;
    const squares = boardSizes.find((size) => size >= distance) ?? 100;
    const length = { minutes: aim, players: groupSize };
    // When only jumps bring questions, there must be many of them.
    const counts = ask === "jumps" && { snakes: Math.floor(squares * 0.15), ladders: Math.floor(squares * 0.1) };
    const design = planOf({ squares, rules: wishes.rules, ask, ...counts });
    const timed = await generateToLength(design, length, random, breathe);
    if (!timed.ok) return timed;

    const { board } = timed.value;
    const plan = { ask, groupSize, wanted: minutes, board, minutes: await rehearse({ board, ask }, groupSize, random) };
    if (!best || miss(plan) < miss(best)) best = plan;
    if (miss(best) <= CLOSE_ENOUGH || !timed.value.reached || tried === TRIES) return ok(best);
    aim *= minutes / plan.minutes;
  }
}

/** The minutes that bots take on average, at a child's pace. */
async function rehearse(setup: Setup, players: number, random: Draw): Promise<number> {
  const deck = deckOf([{ question: "?", answer: "!" }]);
  let minutes = 0;
  for (let match = 0; match < REHEARSALS; match++) {
    await breathe();
    for (let state = rules.start(setup, players, random, deck); !rules.winners(state); ) {
      minutes += state.asking ? QUESTION_MINUTES : 1 / TURNS_A_MINUTE;
      const move = rules.bot?.(setup, state, state.turn, random);
      const played = move && rules.play(setup, state, state.turn, move, random, deck);
      if (!played?.ok) throw new Error("A bot could not move");
      state = played.value.state;
    }
  }
  return minutes / REHEARSALS;
}
