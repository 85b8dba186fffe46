// /equipos: lessons on one screen. They need no other device, so every edition has them. Play is at the table's own page.
import { Hono } from "hono";
import { ok } from "../../engine/result.ts";
import { loadLessonGame } from "../../games/index.ts";
import { TEAM_LESSONS, teamLessonPath } from "../../games/lesson-paths.ts";
import { authorsOnly, mayAuthor } from "../../http/authors.ts";
import type { AppContext, Env, FeaturePages } from "../../http/context.ts";
import { readForm } from "../../http/forms.ts";
import { rateLimited } from "../../http/guards.ts";
import { refusalResponse } from "../../http/refusals.tsx";
import { tokenOf } from "../../http/session.ts";
import { formatList } from "../../i18n/format.ts";
import { setIdIn } from "../../questions/set/choice.tsx";
import { parseCode } from "../../tables/model/identity.ts";
import { Time, ZoneNote } from "../../ui/time.tsx";
import { resultRoutes } from "../results/routes.tsx";
import { ownLesson, teamLessonsOf } from "./access.ts";
import { messages } from "./messages.ts";
import { keptLesson, resultsPage, stagePath } from "./results-page.tsx";
import { fieldsOfSetup, readSetup } from "./setup-form.ts";
import { setupPage } from "./setup-page.tsx";
import type { TeamLesson } from "./team-lessons.ts";

const LISTED = 30;
const LESSON = teamLessonPath(":code");

const routes = new Hono<Env>();

/** The form starts as it was for the lesson that `como` names, or for her last. */
routes.get(TEAM_LESSONS, authorsOnly, async (c) => {
  const query = c.req.query();
  const [game, lessons] = [await loadLessonGame(), teamLessonsOf(c)];
  const model = query.como ? await lessons.find(parseCode(query.como)) : (await lessons.list(1))[0];
  const fields = fieldsOfSetup(game, c.var.lang, model);
  return setupPage(c, game, { ...fields, cuestionario: setIdIn(query), clase: query.clase });
});

routes.post(TEAM_LESSONS, authorsOnly, async (c) => {
  const form = await readForm(c);
  if (!form.ok) return refusalResponse(c, form.why);
  const game = await loadLessonGame();
  const allowed = await rateLimited(c, async () => ok(await readSetup(c, game, form.value)));
  if (!allowed.ok) return refusalResponse(c, allowed.why);
  const read = allowed.value;
  if (!read.ok) {
    c.status(400);
    return setupPage(c, game, form.value, read.why);
  }
  const opened = await teamLessonsOf(c).open(read.value.deck, read.value.setup, c.var.lang);
  return opened.ok ? c.redirect(stagePath(opened.value), 303) : refusalResponse(c, opened.why);
});

function withLesson(handle: (c: AppContext, lesson: TeamLesson) => Promise<Response>) {
  return async (c: AppContext) => {
    const lesson = await ownLesson(c);
    return lesson.ok ? handle(c, lesson.value) : refusalResponse(c, lesson.why);
  };
}

routes.get(LESSON, withLesson(resultsPage));

routes.post(
  `${LESSON}/terminar`,
  withLesson(async (c, lesson) => {
    await teamLessonsOf(c).end(lesson);
    return c.redirect(stagePath(lesson.code), 303);
  }),
);

routes.post(
  `${LESSON}/borrar`,
  withLesson(async (c, lesson) => {
    await teamLessonsOf(c).remove(lesson);
    return c.redirect("/", 303);
  }),
);

routes.route(
  LESSON,
  resultRoutes(async (c) => {
    const lesson = await ownLesson(c);
    return lesson.ok ? ok(await keptLesson(c, lesson.value)) : lesson;
  }),
);

export const pages: FeaturePages = {
  routes,

  async card(c) {
    if (!mayAuthor(c)) return null;
    const { lang } = c.var;
    const text = messages(lang);
    const lessons = tokenOf(c) ? await teamLessonsOf(c).list(LISTED) : [];
    return (
      <section class="card">
        <h2>{text.title}</h2>
        <p>{text.pitch}</p>
        <div class="actions">
          <a class="button" href={TEAM_LESSONS}>
            {text.prepare}
          </a>
        </div>
        {lessons.length > 0 && (
          <ul class="unfinished">
            {lessons.map(({ code, title, createdAt, teams }) => (
              <li key={code}>
                <a href={teamLessonPath(code)}>
                  <strong dir="auto">{title || text.title}</strong> <Time at={createdAt} lang={lang} withDate />{" "}
                  <span>{formatList(lang, teams)}</span>
                </a>
              </li>
            ))}
          </ul>
        )}
        {lessons.length > 0 && <ZoneNote lang={lang} />}
      </section>
    );
  },
};
