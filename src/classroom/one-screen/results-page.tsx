// A lesson's results, drawn by the same parts as a class's.
import { ok } from "../../engine/result.ts";
import { TEAM_LESSONS, teamLessonPath } from "../../games/lesson-paths.ts";
import type { AppContext } from "../../http/context.ts";
import { rateLimited } from "../../http/guards.ts";
import { page } from "../../http/page.tsx";
import { withQuery } from "../../ui/match/view.ts";
import { Time, ZoneNote } from "../../ui/time.tsx";
import { Confirm } from "../pages/components.tsx";
import type { KeptLesson } from "../results/kept-lesson.ts";
import { LivePage } from "../results/pages/components.tsx";
import { resultsOverview } from "../results/pages/overview.tsx";
import { teamLessonsOf } from "./access.ts";
import { messages } from "./messages.ts";
import type { TeamLesson } from "./team-lessons.ts";

export const stagePath = (code: string) => `/mesa/${code}`;

export async function keptLesson(c: AppContext, lesson: TeamLesson): Promise<KeptLesson> {
  const { code, title, set } = lesson;
  const lessons = teamLessonsOf(c);
  return {
    code,
    title: title || messages(c.var.lang).title,
    set,
    teams: true,
    live: await lessons.isInPlay(lesson),
    pathTo: (page, query = {}) => withQuery(teamLessonPath(code, page), query),
    readSheet: () => lessons.answerSheet(lesson),
    changeAccepted: (change) => lessons.changeAccepted(code, change),
    async openReview(deck) {
      const opened = await rateLimited(c, () => lessons.open(deck, lesson, c.var.lang));
      return opened.ok ? ok(stagePath(opened.value)) : opened;
    },
  };
}

export async function resultsPage(c: AppContext, lesson: TeamLesson): Promise<Response> {
  const { lang } = c.var;
  const text = messages(lang);
  const kept = await keptLesson(c, lesson);
  return page(
    c,
    { title: kept.title },
    <LivePage>
      <header>
        <h1 dir="auto">{kept.title}</h1>
        <p>
          {text.title} · <Time at={lesson.createdAt} lang={lang} withDate />
        </p>
        <ZoneNote lang={lang} />
      </header>
      <div class="card actions">
        <a class={kept.live ? "button main" : "button"} href={stagePath(lesson.code)}>
          {kept.live ? text.carryOn : text.finale}
        </a>
        <a class="button" href={withQuery(TEAM_LESSONS, { como: lesson.code, cuestionario: lesson.set?.id })}>
          {text.another}
        </a>
      </div>
      {await resultsOverview(c, kept)}
      <div class="card">
        <Confirm to={kept.pathTo("/borrar")} what={text.remove} warning={text.removeWarning} yes={text.removeNow} />
      </div>
    </LivePage>,
  );
}
