// /clase/CODE: a pupil types or taps a name, waits for the start, and is sent to their table.
import { Hono } from "hono";
import type { AppContext, Env } from "../../http/context.ts";
import { readForm } from "../../http/forms.ts";
import { refusalResponse } from "../../http/refusals.tsx";
import { ensureSession } from "../../http/session.ts";
import { formatList } from "../../i18n/format.ts";
import type { Person } from "../../tables/model/identity.ts";
import { namesFor } from "../lists/access.ts";
import { findName } from "../lists/names.ts";
import { messages } from "../messages.ts";
import { type Class, groupOf, wasRemoved } from "../model/class.ts";
import { namesInDoubt } from "../model/returning.ts";
import { classOf, lessonsOf } from "../pages/access.ts";
import { lobbyPage } from "./lobby.tsx";
import { doorMessages } from "./messages.ts";
import { IsThatYou, NAME_FIELDS, NameForm, NamePickers, NameTiles } from "./name-forms.tsx";
import { returnRoutes } from "./return-routes.tsx";

export const door = new Hono<Env>().route("/", returnRoutes);

door.get("/", async (c) => {
  const found = await classOf(c);
  if (!found.ok) return refusalResponse(c, found.why);
  const person = ensureSession(c);
  const group = groupOf(found.value, person);
  if (!group) return doorPage(c, found.value, person);
  // The class may have been stored an instant ago, with its tables still to follow.
  await lessonsOf(c).prepareTable(found.value.code, group.code);
  return c.redirect(`/mesa/${group.code}`, 303);
});

door.post("/", async (c) => {
  const [found, form] = [await classOf(c), await readForm(c)];
  if (!found.ok) return refusalResponse(c, found.why);
  if (!form.ok) return refusalResponse(c, form.why);
  const schoolClass = found.value;
  const { code } = schoolClass;
  const person = ensureSession(c);
  const listed = await namesFor(c, schoolClass);
  // A typed name takes the list's spelling, by which a pupil is followed from one lesson to the next.
  const given = NAME_FIELDS.map((field) => form.value[field] ?? "").map((typed) => findName(listed, typed) ?? typed);
  // A list has no namesakes, so a name that is picked twice is one pupil.
  const names = given.filter((name, place) => !listed.includes(name) || given.indexOf(name) === place);

  // Asked of the class as it is being stored, so that of two who tap one name at once, only one gets it.
  const inDoubt = (latest: Class) =>
    form.value.comprobar && !closedNotice(c, latest) ? namesInDoubt(latest, person, names, listed) : [];
  const joined = await lessonsOf(c).join(code, person, names, (latest) => inDoubt(latest).length > 0);
  const taken = joined.ok ? inDoubt(joined.value) : [];
  if (taken.length > 0) {
    const props = { path: `/clase/${code}`, names, taken, lang: c.var.lang };
    return lobbyPage(c, { code }, <IsThatYou {...props} mayRepeat={listed.length === 0} />);
  }
  if (joined.ok) return c.redirect(`/clase/${code}`, 303);
  if (joined.why.code !== "invalid") return refusalResponse(c, joined.why, `/clase/${code}`);
  c.status(400);
  return entrancePage(c, schoolClass, person, names, joined.why.message(c.var.lang));
});

/** Why nobody new can come in, if that is so. */
function closedNotice(c: AppContext, { phase, locked }: Class): string | null {
  const text = messages(c.var.lang);
  const shut = locked ? text.locked : null;
  return { planning: text.notOpen, ended: text.over, gathering: shut, playing: shut }[phase];
}

function doorPage(c: AppContext, schoolClass: Class, person: Person): Response | Promise<Response> {
  const { code, phase, pupils } = schoolClass;
  const { lang } = c.var;
  const text = messages(lang);
  const names = pupils.filter((pupil) => pupil.person === person).map(({ name }) => name);
  const closed = closedNotice(c, schoolClass);
  if (names.length > 0 && (closed || c.req.query("cambiar") === undefined)) {
    return lobbyPage(
      c,
      { code, heading: text.welcome(formatList(lang, names)), waits: "idle" },
      <>
        <p data-live>{text.waiting}</p>
        {!closed && <a href={`/clase/${code}?cambiar`}>{text.changeName}</a>}
      </>,
    );
  }
  if (!closed) return entrancePage(c, schoolClass, person, names);
  const isOn = phase === "gathering" || phase === "playing";
  return lobbyPage(
    c,
    { code, waits: isOn && "idle" },
    <>
      {isOn && wasRemoved(schoolClass, person) && <Removed c={c} />}
      <p data-live>{closed}</p>
      {isOn && <ReturnLink c={c} code={code} />}
    </>,
  );
}

async function entrancePage(
  c: AppContext,
  schoolClass: Class,
  person: Person,
  names: readonly string[],
  error?: string,
) {
  const { code, phase, pupils } = schoolClass;
  const { lang } = c.var;
  const text = doorMessages(lang);
  const shared = { path: `/clase/${code}`, lang };
  const listed = await namesFor(c, schoolClass);
  const hasList = listed.length > 0;
  const taken = pupils.filter((pupil) => pupil.person !== person).map(({ name }) => name);
  const removed = wasRemoved(schoolClass, person);
  const form = <NameForm {...shared} names={names} error={error} main={!hasList} />;
  return lobbyPage(
    c,
    { code, heading: hasList ? text.tapName : undefined, wide: hasList, waits: removed && "withForm" },
    <>
      {removed && <Removed c={c} />}
      {hasList ? (
        <>
          <NameTiles {...shared} names={listed} taken={taken} />
          <details>
            <summary>{messages(lang).sharing}</summary>
            <NamePickers {...shared} names={listed} />
          </details>
          <details open={Boolean(error)}>
            <summary>{text.notListed}</summary>
            {form}
          </details>
        </>
      ) : (
        form
      )}
      {phase === "playing" && <ReturnLink c={c} code={code} />}
    </>,
  );
}

function Removed({ c }: { c: AppContext }) {
  return (
    <p class="warning" data-live>
      {messages(c.var.lang).removed}
    </p>
  );
}

function ReturnLink({ c, code }: { c: AppContext; code: string }) {
  return (
    <div class="actions">
      <a href={`/clase/${code}/volver`}>{doorMessages(c.var.lang).wasIn}</a>
    </div>
  );
}
