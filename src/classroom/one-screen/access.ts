import { ok, refuse } from "../../engine/result.ts";
import type { AppContext } from "../../http/context.ts";
import { ensureSession, visitOf } from "../../http/session.ts";
import type { Refusable } from "../../tables/model/refusal.ts";
import { messages } from "./messages.ts";
import { type TeamLesson, TeamLessons } from "./team-lessons.ts";

export function teamLessonsOf(c: AppContext): TeamLessons {
  return new TeamLessons(c.var.services, ensureSession(c));
}

/** The lesson that the route's `:code` names, if it is this visitor's. */
export async function ownLesson(c: AppContext): Promise<Refusable<TeamLesson>> {
  const lesson = await teamLessonsOf(c).find(visitOf(c).code);
  return lesson ? ok(lesson) : refuse({ code: "not_found", message: (lang) => messages(lang).noLesson });
}
