// /mesa/CODE: a table of any game, to play at, sit down at or watch.
import { Hono } from "hono";
import { compress } from "hono/compress";
import { ok } from "../engine/result.ts";
import type { Env, Web } from "../http/context.ts";
import { qrImage } from "../http/downloads.ts";
import { badForm, readForm } from "../http/forms.ts";
import { afterForm, matchPage, placeOf, type Route, submit } from "../http/match-page.tsx";
import { answerRefusal } from "../http/refusals.tsx";
import { keyOf, visitOf, welcome } from "../http/session.ts";
import { comeBack, standIn } from "../tables/service/managed.ts";
import { readArrangement } from "../ui/match/seats.tsx";
import { withQuery } from "../ui/match/view.ts";

export const tablePages = new Hono<Env>();

export function routeOf(c: Web): Route {
  const key = keyOf(c);
  const path = withQuery(`/mesa/${visitOf(c).code}`, { partida: key });
  return { action: path, paths: { playing: path, over: path }, key };
}

// A crowded board is some 100 kB of SVG.
tablePages.get("/", compress(), async (c) => {
  const scene = await c.var.site.tables.scene(visitOf(c));
  if (!scene.ok) return answerRefusal(c, scene.why);
  // The cookie comes before the seat, so that a form sent twice takes one seat and not two.
  welcome(c);
  return matchPage(c, scene.value, routeOf(c));
});

tablePages.post("/", async (c) => {
  const form = await readForm(c);
  if (!form.ok) return answerRefusal(c, form.why);
  return afterForm(c, visitOf(c), routeOf(c), form.value, await submit(c, visitOf(c), form.value));
});

tablePages.post("/sentarse", async (c) => {
  const form = await readForm(c);
  if (!form.ok) return answerRefusal(c, form.why);
  const visit = { ...visitOf(c), person: welcome(c) };
  const seated = await c.var.site.tables.sit(visit, form.value.nombre ?? "", c.var.lang);
  // Whoever comes too late for a seat watches.
  return afterForm(c, visit, routeOf(c), form.value, !seated.ok && seated.why.code === "full" ? ok(null) : seated);
});

tablePages.post("/asientos", async (c) => {
  const { tables } = c.var.site;
  const [form, seen] = [await readForm(c), await tables.table(visitOf(c))];
  if (!seen.ok) return answerRefusal(c, seen.why);
  const arrangement = form.ok && readArrangement(form.value, seen.value.table);
  const changed = arrangement ? await tables.arrange(visitOf(c), arrangement) : badForm();
  if (!changed.ok) return answerRefusal(c, changed.why);
  return c.redirect(routeOf(c).action + (changed.value.present.seating.shared ? "#mesa" : ""), 303);
});

for (const [path, act] of Object.entries({ "/ausente": standIn, "/volver": comeBack })) {
  tablePages.post(path, async (c) => {
    const done = await act(c.var.site.tables, visitOf(c));
    return done.ok ? c.redirect(routeOf(c).action, 303) : answerRefusal(c, done.why);
  });
}

tablePages.get("/qr.svg", async (c) => {
  const seen = await c.var.site.tables.table(visitOf(c));
  const { origin } = placeOf(c, routeOf(c));
  return seen.ok && origin ? qrImage(c, `${origin}/mesa/${seen.value.table.code}`) : c.notFound();
});
