// /clase/CODE/volver and /espera: a pupil on a new device asks for their own seat, and waits for the teacher's word.
import { Hono } from "hono";
import type { AppContext, Env } from "../../http/context.ts";
import { readForm } from "../../http/forms.ts";
import { refusalResponse } from "../../http/refusals.tsx";
import { ensureSession } from "../../http/session.ts";
import { formatList } from "../../i18n/format.ts";
import { askToReturn, deviceTag } from "../model/returning.ts";
import { classOf, lessonsOf } from "../pages/access.ts";
import { lobbyPage } from "./lobby.tsx";
import { doorMessages } from "./messages.ts";
import { NAME_FIELDS, NameForm } from "./name-forms.tsx";

export const returnRoutes = new Hono<Env>();

returnRoutes.get("/volver", async (c) => {
  const found = await classOf(c);
  if (!found.ok) return refusalResponse(c, found.why);
  const declined = c.req.query("negado") ? doorMessages(c.var.lang).declined : undefined;
  return askingPage(c, found.value.code, [], declined);
});

returnRoutes.post("/volver", async (c) => {
  const [found, form] = [await classOf(c), await readForm(c)];
  if (!found.ok) return refusalResponse(c, found.why);
  if (!form.ok) return refusalResponse(c, form.why);
  const { code } = found.value;
  const person = ensureSession(c);
  const names = NAME_FIELDS.map((field) => form.value[field] ?? "");
  const asked = await lessonsOf(c).classes.update(code, (schoolClass) => askToReturn(schoolClass, person, names));
  if (asked.ok) return c.redirect(`/clase/${code}/espera`, 303);
  if (asked.why.code !== "invalid") return refusalResponse(c, asked.why);
  c.status(400);
  return askingPage(c, code, names, asked.why.message(c.var.lang));
});

returnRoutes.get("/espera", async (c) => {
  const found = await classOf(c);
  if (!found.ok) return refusalResponse(c, found.why);
  const { code, phase, pupils, returning } = found.value;
  const { lang } = c.var;
  const person = ensureSession(c);
  const request = returning?.find((request) => request.person === person);
  const isIn = pupils.some((pupil) => pupil.person === person);
  if (phase === "ended" || (isIn && !request)) return c.redirect(`/clase/${code}`, 303);
  if (!request) return c.redirect(`/clase/${code}/volver?negado=si`, 303);
  return lobbyPage(
    c,
    { code, heading: formatList(lang, request.names), waits: "idle" },
    <>
      <p>{doorMessages(lang).showTag}</p>
      <strong class="device-tag">{deviceTag(person)}</strong>
      <div class="actions">
        <a href={`/clase/${code}?cambiar`}>{doorMessages(lang).otherName}</a>
      </div>
    </>,
  );
});

function askingPage(c: AppContext, code: string, names: readonly string[], error?: string): Response {
  const { lang } = c.var;
  const text = doorMessages(lang);
  return lobbyPage(
    c,
    { code, heading: text.askBack },
    <>
      <NameForm path={`/clase/${code}`} names={names} error={error} lang={lang} returning main />
      <div class="actions">
        <a href={`/clase/${code}`}>{text.notInYet}</a>
      </div>
    </>,
  );
}
