// /clase/CODE/docente: the teacher's private link. Every request to it must carry its key.

import { Hono } from "hono";
import { ok } from "../../engine/result.ts";
import { loadLessonGame } from "../../games/index.ts";
import type { LessonPlan } from "../../games/lesson.ts";
import type { AppContext, Env } from "../../http/context.ts";
import { readForm } from "../../http/forms.ts";
import { rateLimited } from "../../http/guards.ts";
import { openTable } from "../../http/match-page.tsx";
import { refusalResponse } from "../../http/refusals.tsx";
import { keepDeck } from "../../questions/keep-deck.ts";
import type { Fields } from "../../ui/match/view.ts";
import { answerRequest } from "../door/teacher-side.tsx";
import { end, freeName } from "../model/changes.ts";
import type { Class } from "../model/class.ts";
import { lessonsOf, openClass, teacherPath, teachersClass } from "../pages/access.ts";
import { changesSocket } from "../pages/changes-socket.ts";
import { correctedDeck } from "../results/mistakes.ts";
import { resultRoutes } from "../results/routes.tsx";
import { readDetails } from "./details.tsx";
import { keptClass } from "./kept-class.ts";
import { teacherPage } from "./page.tsx";
import { readPlanForm } from "./plan.tsx";

export const teacher = new Hono<Env>().route(
  "/",
  resultRoutes(async (c) => {
    const found = await teachersClass(c);
    return found.ok ? ok(keptClass(c, found.value)) : found;
  }),
);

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

route("GET", "/live", async (c, { code }) => changesSocket(c, code));

route("POST", "/abrir", async (c, present) => {
  const form = await readForm(c);
  if (!form.ok) return refusalResponse(c, form.why);
  const details = await readDetails(c, present, form.value);
  if (!details.ok) return refusalResponse(c, details.why, pathOf(c, present));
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
            ...details.value,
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

route("POST", "/nombre", async (c, present) => {
  const form = await readForm(c);
  const details = form.ok ? await readDetails(c, present, form.value) : form;
  if (!details.ok) return refusalResponse(c, details.why, pathOf(c, present));
  await lessonsOf(c).classes.update(present.code, (latest) => ok({ ...latest, ...details.value }));
  return c.redirect(pathOf(c, present), 303);
});

const seatChanges: Record<string, (present: Class, fields: Fields) => Class> = {
  "/dispositivo": answerRequest,
  "/liberar": (present, { nombre = "" }) => freeName(present, nombre),
};

for (const [path, change] of Object.entries(seatChanges)) {
  route("POST", path, async (c, present) => {
    const form = await readForm(c);
    if (!form.ok) return refusalResponse(c, form.why, pathOf(c, present));
    await lessonsOf(c).change(present.code, (latest) => ok(change(latest, form.value)));
    return c.redirect(pathOf(c, present), 303);
  });
}

route("POST", "/repetir", async (c, present) => {
  const { plan, set, accepted = [] } = present;
  const deck = correctedDeck({ deck: await lessonsOf(c).deckOf(present), accepted });
  const opened = await rateLimited(c, async () => ok(await openClass(c, deck, { plan, set })));
  return opened.ok ? c.redirect(opened.value, 303) : refusalResponse(c, opened.why);
});

route("POST", "/borrar", async (c, present) => {
  await lessonsOf(c).remove(present.code);
  return c.redirect("/", 303);
});

/** An ordinary table, with a copy of the questions so that it outlives the class. */
async function playAtOneTable(c: AppContext, present: Class, plan: LessonPlan): Promise<Response> {
  const material = await keepDeck(c.var.services.tables, await lessonsOf(c).deckOf(present));
  const game = await loadLessonGame();
  const options = { ...game.tableOptions(plan), players: Array(plan.groupSize).fill("") };
  return openTable(c, { game: game.id, options, material });
}
