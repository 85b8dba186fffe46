// /clase/CODE/docente: the teacher's private link. Every request to it must carry its key.
import { Hono } from "hono";
import { ok } from "../../engine/result.ts";
import { explainBoard } from "../../games/snakes/text/explain.ts";
import type { AppContext, Env } from "../../http/context.ts";
import { download } from "../../http/downloads.ts";
import { readForm } from "../../http/forms.ts";
import { rateLimited } from "../../http/guards.ts";
import { openTable } from "../../http/match-page.tsx";
import { page } from "../../http/page.tsx";
import { refusalResponse } from "../../http/refusals.tsx";
import { makeCsv } from "../../sheets/export.ts";
import type { Errors } from "../../ui/form-schema.ts";
import type { Fields } from "../../ui/match/view.ts";
import type * as jobs from "../jobs.ts";
import { messages } from "../messages.ts";
import { end } from "../model/changes.ts";
import { type Class, type LessonPlan, missesLength } from "../model/class.ts";
import type { LessonOptions } from "../model/length.ts";
import { resultsOf } from "../model/results.ts";
import { lessonsOf, openClass, teacherPath, teachersClass } from "./access.ts";
import { Confirm, EndButton, PostButton, ReachWarning } from "./components.tsx";
import { fieldsOfPlan, PlanForm, Preview, readLessonOptions } from "./plan.tsx";
import { ResultCards, sheetsOf } from "./results.tsx";
import { teacherMessages } from "./teacher-messages.ts";

const SEED_BYTES = 16;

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
  const options = readLessonOptions(form.value, c.var.lang);
  if (!options.ok) {
    c.status(400);
    return teacherPage(c, present, form.value, options.why);
  }
  const planned = await rateLimited(c, async () => ok(await planInThread(c, options.value)));
  if (!planned.ok) return refusalResponse(c, planned.why);
  const plan = planned.value;
  if (!plan.ok) {
    c.status(400);
    return teacherPage(c, present, form.value, { preguntar: explainBoard(plan.why, c.var.lang) });
  }
  if (form.value.mesa) return playAtOneTable(c, present, plan.value);
  await lessonsOf(c).change(present.code, (latest) =>
    ok(
      latest.phase === "planning" || latest.phase === "gathering"
        ? { ...latest, phase: "gathering", plan: plan.value, openedAt: new Date().toISOString() }
        : latest,
    ),
  );
  return c.redirect(missesLength(plan.value) ? pathOf(c, present) : `/clase/${present.code}/pizarra`, 303);
});

route("POST", "/terminar", async (c, present) => {
  await lessonsOf(c).change(present.code, (latest) => ok(end(latest)));
  return c.redirect(pathOf(c, present), 303);
});

route("POST", "/repetir", async (c, present) => {
  const opened = await rateLimited(c, async () =>
    ok(await openClass(c, await lessonsOf(c).deckOf(present), present.plan)),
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

/** The search for a board takes up to some seconds of work. */
function planInThread(c: AppContext, options: LessonOptions) {
  const { tables, thread } = c.var.site;
  const seed = Uint8Array.from({ length: SEED_BYTES }, () => tables.random(256) - 1);
  return thread.of<typeof jobs>("classroom-jobs")("plan", { options, seed });
}

/** An ordinary table, with a copy of the questions so that it outlives the class. */
export async function playAtOneTable(
  c: AppContext,
  present: Class,
  { board, ask, groupSize, wanted }: LessonPlan,
): Promise<Response> {
  const material = await c.var.site.tables.materials.keep(await lessonsOf(c).deckOf(present));
  // Given the board's measures rather than the board, the table says if it misses the length, and varies its rematches.
  const { squares, snakes, ladders, rules } = board;
  const measures = { squares, snakes: snakes.length, ladders: ladders.length, rules, minutes: wanted };
  return openTable(c, { game: "snakes", options: { ...measures, ask, players: Array(groupSize).fill("") }, material });
}

async function teacherPage(c: AppContext, present: Class, fields: Fields = {}, errors?: Errors): Promise<Response> {
  const { lang, site } = c.var;
  const text = teacherMessages(lang);
  const { code, plan, phase } = present;
  const started = present.groups.length > 0;
  const title = messages(lang).title(code);
  const pathTo = (page: string) => pathOf(c, present, page);
  return page(
    c,
    { title, path: teacherPath(code, undefined) },
    <div class="classroom">
      <header>
        <h1>{title}</h1>
        <p>{text.keepLink}</p>
        {phase !== "ended" && <ReachWarning c={c} />}
      </header>
      {plan && (
        <section class="card">
          <p>{text.summary(plan.board.squares, Math.round(plan.minutes), plan.groupSize)}</p>
          {missesLength(plan) && <p class="warning">{text.missedLength(plan.wanted)}</p>}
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
          <PlanForm c={c} code={code} fields={{ ...fieldsOfPlan(plan), ...fields }} errors={errors} />
          <Preview c={c} code={code} deck={await lessonsOf(c).deckOf(present)} />
        </div>
      )}
      <div class="card">
        <Confirm to={pathTo("/borrar")} what={text.deleteClass} warning={text.deleteWarning} yes={text.deleteNow} />
      </div>
    </div>,
  );
}
