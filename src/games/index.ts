import type { Playable } from "../tables/model/table.ts";
import { dice } from "./dice/index.ts";
import type { Game } from "./game.ts";
import { guess } from "./guess/index.ts";
import type { LessonGame } from "./lesson.ts";
import { snakes } from "./snakes/index.ts";

export const games: readonly Game[] = [dice, guess, snakes];

export function loadPlayables(): Promise<Playable[]> {
  return Promise.all(
    games.map(async (game) => {
      const [{ rules }, { narrator }] = await Promise.all([game.rules(), game.narrator()]);
      return { id: game.id, rules, narrator };
    }),
  );
}

/** The game that questions are played on: the first that can host a lesson. */
const lessonGame = games.find(({ lesson }) => lesson);

/** Its setup page, which takes a set of questions. */
export const LESSON_GAME_PATH = `/${lessonGame?.alias}`;

export async function loadLessonGame(): Promise<LessonGame & { id: string }> {
  if (!lessonGame?.lesson) throw new Error("No game can host a lesson");
  return { id: lessonGame.id, ...(await lessonGame.lesson()).lesson };
}
