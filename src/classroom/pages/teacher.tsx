// /clase/CODE/docente: the teacher's private link. Every request to it must carry its key.

import { Hono } from "hono";
import { ok } from "../../engine/result.ts";
import { loadLessonGame } from "../../games/index.ts";
import type { LessonPlan } from "../../games/lesson.ts";
import type { AppContext, Env } from "../../http/context.ts";
import { download } from "../../http/downloads.ts";
import { readForm } from "../../http/forms.ts";
import { rateLimited } from "../../http/guards.ts";
import { openTable } from "../../http/match-page.tsx";
import { page } from "../../http/page.tsx";
import { refusalResponse } from "../../http/refusals.tsx";
import { keepDeck } from "../../questions/keep-deck.ts";
import { makeCsv } from "../../sheets/export.ts";
import type { Errors } from "../../ui/form-schema.ts";
import type { Fields } from "../../ui/match/view.ts";
import { messages } from "../messages.ts";
import { end } from "../model/changes.ts";
import type { Class } from "../model/class.ts";
import { resultsOf } from "../model/results.ts";
import { lessonsOf, openClass, teacherPath, teachersClass } from "./access.ts";
import { Confirm, EndButton, PostButton, ReachWarning } from "./components.tsx";
import { fieldsOfPlan, PlanForm, Preview, readPlanForm } from "./plan.tsx";
import { ResultCards, sheetsOf } from "./results.tsx";
import { teacherMessages } from "./teacher-messages.ts";

export const teacher = new Hono<Env>();

function route(method: string, path: string, handle: (c: AppContext, present: Class) => Promise<Response>): void {
  teacher.on(method, path, async (c) => {
    const found = await teachersClass(c);
    return found.ok ? handle(c, found.value) : refusalResponse(c, found.why);
  });
}

const pathOf = (c: AppContext, { code }: Class, page = "") => teacherPath(code, c.req.query("clave"), page);

route("GET", "/", async (c, present) => {
  // A crash just after the bell may have left tables running, and there is no bell left to press.
  if (present.phase === "ended") await lessonsOf(c).prepareTables(present);
  return teacherPage(c, present);
});

route("POST", "/abrir", async (c, present) => {
  const form = await readForm(c);
  if (!form.ok) return refusalResponse(c, form.why);
  const game = await loadLessonGame();
  const options = readPlanForm(game, form.value, c.var.lang);
  if (!options.ok) {
    c.status(400);
    return teacherPage(c, present, form.value, options.why);
  }
  const planned = await rateLimited(c, async () => ok(await game.plan(c, options.value.size, options.value.choices)));
  if (!planned.ok) return refusalResponse(c, planned.why);
  const plan = planned.value;
  if (!plan.ok) {
    c.status(400);
    return teacherPage(c, present, form.value, plan.why);
  }
  if (form.value.mesa) return playAtOneTable(c, present, plan.value);
  await lessonsOf(c).change(present.code, (latest) =>
    ok(
      latest.phase === "planning" || latest.phase === "gathering"
        ? {
            ...latest,
            phase: "gathering",
            plan: { ...plan.value, ...options.value.pace },
            openedAt: new Date().toISOString(),
          }
        : latest,
    ),
  );
  const { onTime } = game.describe(plan.value, c.var.lang);
  return c.redirect(onTime ? `/clase/${present.code}/pizarra` : pathOf(c, present), 303);
});

route("POST", "/terminar", async (c, present) => {
  await lessonsOf(c).change(present.code, (latest) => ok(end(latest)));
  return c.redirect(pathOf(c, present), 303);
});

route("POST", "/repetir", async (c, present) => {
  const opened = await rateLimited(c, async () =>
    ok(await openClass(c, await lessonsOf(c).deckOf(present), present.plan, present.set)),
  );
  return opened.ok ? c.redirect(opened.value, 303) : refusalResponse(c, opened.why);
});

route("POST", "/borrar", async (c, present) => {
  await lessonsOf(c).remove(present.code);
  return c.redirect("/", 303);
});

for (const sheet of ["alumnos", "preguntas"] as const) {
  route("GET", `/${sheet}.csv`, async (c, present) => {
    const { lang, site } = c.var;
    const rows = sheetsOf(await resultsOf(site.tables, present), lang)[sheet];
    return download(c, `${present.code}-${sheet}.csv`, "text/csv", makeCsv(rows, lang));
  });
}

/** An ordinary table, with a copy of the questions so that it outlives the class. */
export async function playAtOneTable(c: AppContext, present: Class, plan: LessonPlan): Promise<Response> {
  const material = await keepDeck(c.var.site.tables, await lessonsOf(c).deckOf(present));
  const game = await loadLessonGame();
  const options = { ...game.tableOptions(plan), players: Array(plan.groupSize).fill("") };
  return openTable(c, { game: game.id, options, material });
}

async function teacherPage(c: AppContext, present: Class, fields: Fields = {}, errors?: Errors): Promise<Response> {
  const { lang, site } = c.var;
  const text = teacherMessages(lang);
  const { code, plan, phase } = present;
  const game = await loadLessonGame();
  const planned = plan && game.describe(plan, lang);
  const started = present.groups.length > 0;
  const title = messages(lang).title(code);
  const pathTo = (page: string) => pathOf(c, present, page);
  return page(
    c,
    { title, path: teacherPath(code, undefined) },
    <div class="classroom">
      <header>
        <h1>{title}</h1>
        {present.set && <h2 dir="auto">{present.set.title}</h2>}
        <p>{text.keepLink}</p>
        {phase !== "ended" && <ReachWarning c={c} />}
      </header>
      {planned && (
        <section class="card">
          <p>{planned.summary}</p>
          {!planned.onTime && <p class="warning">{text.missedLength(plan.wanted)}</p>}
          <div class="actions">
            {phase !== "ended" && (
              <a class="button main" href={`/clase/${code}/pizarra`}>
                {text.projector}
              </a>
            )}
            {started && <PostButton to={pathTo("/repetir")}>{text.repeat}</PostButton>}
          </div>
          {phase === "playing" && <EndButton to={pathTo("/terminar")} lang={lang} />}
        </section>
      )}
      {started ? (
        <ResultCards results={await resultsOf(site.tables, present)} lang={lang} pathTo={pathTo} />
      ) : (
        <div class="columns">
          <PlanForm c={c} code={code} game={game} fields={{ ...fieldsOfPlan(game, plan), ...fields }} errors={errors} />
          <Preview c={c} code={code} deck={await lessonsOf(c).deckOf(present)} />
        </div>
      )}
      <div class="card">
        <Confirm to={pathTo("/borrar")} what={text.deleteClass} warning={text.deleteWarning} yes={text.deleteNow} />
      </div>
    </div>,
  );
}
