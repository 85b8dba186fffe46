// How a group's race stands. It holds names and squares, and nothing of the questions.
import type { LessonGame } from "../../games/lesson.ts";
import type { Table } from "../../tables/model/table.ts";
import type { Group } from "./class.ts";

export interface Runner {
  seat: number;
  /** Null for a bot. */
  name: string | null;
  /** Whether a bot is keeping the pupil's seat. */
  away: boolean;
  reached: number;
}

export interface Standing {
  goal: number;
  runners: Runner[];
  /** Whether somebody has reached the goal. */
  finished: boolean;
}

/** A table may not have been made yet, and then nobody has moved. */
export function standingOf(game: LessonGame, { seats }: Group, table?: Table): Standing {
  const { reached, goal } = table ? game.progress(table) : { reached: [], goal: 1 };
  const runners = seats.map((pupil, seat) => ({
    seat,
    name: pupil?.name ?? null,
    away: pupil !== null && table?.seats[seat]?.kind === "bot",
    reached: reached[seat] ?? 0,
  }));
  return { goal, runners, finished: Boolean(table?.winners?.length) };
}

/** The pupils who are furthest ahead. A bot takes nobody's crown. */
export function leadersOf({ runners }: Standing): Runner[] {
  const pupils = runners.filter(({ name }) => name !== null);
  const furthest = Math.max(...pupils.map(({ reached }) => reached));
  return pupils.filter(({ reached }) => reached === furthest);
}
