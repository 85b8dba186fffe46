// /clase/CODE: a pupil types a name, waits for the start, and is sent to their table.
import { Hono } from "hono";
import type { AppContext, Env } from "../../http/context.ts";
import { readForm } from "../../http/forms.ts";
import { page } from "../../http/page.tsx";
import { refusalResponse } from "../../http/refusals.tsx";
import { ensureSession } from "../../http/session.ts";
import { formatList } from "../../i18n/format.ts";
import type { Lang } from "../../i18n/language.ts";
import type { Person } from "../../tables/model/identity.ts";
import { Die } from "../../ui/die.tsx";
import { TextField } from "../../ui/fields.tsx";
import { messages } from "../messages.ts";
import { type Class, groupOf, wasRemoved } from "../model/class.ts";
import { classOf, lessonsOf } from "./access.ts";

const FIELDS = ["nombre", "nombre2", "nombre3", "nombre4"];

export const pupil = new Hono<Env>();

pupil.get("/", async (c) => {
  const found = await classOf(c);
  if (!found.ok) return refusalResponse(c, found.why);
  const person = ensureSession(c);
  const group = groupOf(found.value, person);
  if (!group) return pupilPage(c, found.value, person);
  // The class may have been stored an instant ago, with its tables still to follow.
  await lessonsOf(c).prepareTable(found.value.code, group.code);
  return c.redirect(`/mesa/${group.code}`, 303);
});

pupil.post("/", async (c) => {
  const [found, form] = [await classOf(c), await readForm(c)];
  if (!found.ok) return refusalResponse(c, found.why);
  if (!form.ok) return refusalResponse(c, form.why);
  const person = ensureSession(c);
  const names = FIELDS.map((field) => form.value[field] ?? "");
  const joined = await lessonsOf(c).join(found.value.code, person, names);
  if (joined.ok) return c.redirect(`/clase/${found.value.code}`, 303);
  if (joined.why.code !== "invalid") return refusalResponse(c, joined.why);
  c.status(400);
  return pupilPage(c, found.value, person, { names, error: joined.why.message(c.var.lang) });
});

function pupilPage(c: AppContext, present: Class, person: Person, refused?: { names: string[]; error: string }) {
  const { code, phase, pupils, locked } = present;
  const { lang } = c.var;
  const text = messages(lang);
  const title = text.title(code);
  const path = `/clase/${code}`;
  const names = pupils.filter((pupil) => pupil.person === person).map(({ name }) => name);
  const door = locked && names.length === 0 ? text.locked : null;
  const closed = { planning: text.notOpen, ended: text.over, gathering: door, playing: door }[phase];
  const removed = phase !== "ended" && wasRemoved(present, person);
  const waiting = names.length > 0 && !closed && !refused && c.req.query("cambiar") === undefined;
  // The teacher may start, open the door or undo a removal. With no script, a refresh would empty the form.
  const mayChange = waiting || removed || (door !== null && closed === door);
  return page(
    c,
    {
      title,
      path,
      ...(mayChange && { script: "classroom.js" }),
      ...(mayChange && (waiting || closed) && { refresh: 4 }),
    },
    <section class="card mishap lobby">
      <Die face={6} />
      <h1>{waiting ? text.welcome(formatList(lang, names)) : title}</h1>
      {removed && (
        <p class="warning" data-live>
          {text.removed}
        </p>
      )}
      {closed && <p data-live>{closed}</p>}
      {waiting && (
        <>
          <p data-live>{text.waiting}</p>
          <a href={`${path}?cambiar`}>{text.changeName}</a>
        </>
      )}
      {!closed && !waiting && (
        <NameForm path={path} names={refused?.names ?? names} error={refused?.error} lang={lang} />
      )}
    </section>,
  );
}

function NameForm({
  path,
  names,
  error,
  lang,
}: {
  path: string;
  names: readonly string[];
  error?: string;
  lang: Lang;
}) {
  const text = messages(lang);
  return (
    <form method="post" action={path}>
      <TextField name="nombre" label={text.yourName} value={names[0]} error={error} main />
      <details open={names.slice(1).some(Boolean)}>
        <summary>{text.sharing}</summary>
        {FIELDS.slice(1).map((field, index) => (
          <TextField key={field} name={field} label={text.otherName(index + 2)} value={names[index + 1]} />
        ))}
      </details>
      <button class="button main wide" type="submit">
        {text.enter}
      </button>
    </form>
  );
}
