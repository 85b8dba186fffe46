// /clase/CODE/pizarra: what the whole class sees. It shows no question, no table's code and no pupil's score.

import { Hono } from "hono";
import { ok } from "../../engine/result.ts";
import type { Draw } from "../../engine/rules.ts";
import { loadLessonGame } from "../../games/index.ts";
import type { LessonGame } from "../../games/lesson.ts";
import type { AppContext, Env } from "../../http/context.ts";
import { qrImage } from "../../http/downloads.ts";
import { readForm } from "../../http/forms.ts";
import { page } from "../../http/page.tsx";
import { refusalResponse } from "../../http/refusals.tsx";
import { invitationOrigins } from "../../http/session.ts";
import type { Lang } from "../../i18n/language.ts";
import type { Refusable } from "../../tables/model/refusal.ts";
import type { Table } from "../../tables/model/table.ts";
import { type Fields, withQuery } from "../../ui/match/view.ts";
import { OtherOrigins } from "../../ui/other-origins.tsx";
import { messages } from "../messages.ts";
import { dismiss, end, shuffle, start } from "../model/changes.ts";
import type { Class, Pupil } from "../model/class.ts";
import { makeGroups } from "../model/groups.ts";
import { mapInTurns } from "../model/in-turns.ts";
import { lessonsOf, projectorsClass } from "./access.ts";
import { EndButton, originOf, PostButton, ReachWarning } from "./components.tsx";
import { NobodyCame } from "./nobody-came.tsx";
import { playAtOneTable } from "./teacher.tsx";

export const projector = new Hono<Env>();

const pathOf = ({ code }: Class, page = "") => `/clase/${code}/pizarra${page}`;

const actions: Record<string, (present: Class, fields: Fields, random: Draw) => Refusable<Class>> = {
  "/quitar": (present, { nombre = "" }) => ok(dismiss(present, nombre)),
  "/mezclar": (present, _fields, random) => ok(shuffle(present, random)),
  "/empezar": start,
  "/cerrar": (present) => ok({ ...present, locked: true }),
  "/abrir": (present) => ok({ ...present, locked: false }),
  "/terminar": (present) => ok(end(present)),
};

for (const [path, act] of Object.entries(actions)) {
  projector.post(path, async (c) => {
    const [found, form] = [await projectorsClass(c), await readForm(c)];
    if (!found.ok) return refusalResponse(c, found.why);
    if (!form.ok) return refusalResponse(c, form.why, pathOf(found.value));
    const { random } = c.var.site.tables;
    const changed = await lessonsOf(c).change(found.value.code, (present) => act(present, form.value, random));
    return changed.ok ? c.redirect(pathOf(found.value), 303) : refusalResponse(c, changed.why, pathOf(found.value));
  });
}

projector.post("/mesa", async (c) => {
  const found = await projectorsClass(c);
  if (!found.ok) return refusalResponse(c, found.why);
  const present = found.value;
  return present.plan ? playAtOneTable(c, present, present.plan) : c.redirect(pathOf(present), 303);
});

projector.get("/qr.svg", async (c) => {
  const [found, origin] = [await projectorsClass(c), originOf(c)];
  return found.ok && origin ? qrImage(c, `${origin}/clase/${found.value.code}`) : c.notFound();
});

projector.get("/", async (c) => {
  const found = await projectorsClass(c);
  if (!found.ok) return refusalResponse(c, found.why);
  const present = found.value;
  const { lang } = c.var;
  const text = messages(lang);
  const { phase, plan, pupils } = present;
  const game = await loadLessonGame();
  const tables = await mapInTurns(present.groups, (group) => lessonsOf(c).tableOf(present, group));
  const groups =
    phase === "gathering" && plan ? makeGroups(pupils, plan.groupSize) : present.groups.map(({ seats }) => seats);
  return page(
    c,
    { title: text.title(present.code), script: "classroom.js" },
    <div class="projector">
      <Entrance c={c} present={present} />
      <div class="roster" data-live>
        <h2>{phase === "ended" ? text.over : text.present(pupils.length)}</h2>
        {phase === "gathering" && plan && <p>{text.lasts(Math.round(plan.minutes))}</p>}
        <NobodyCame c={c} present={present} oneTable={pathOf(present, "/mesa")} />
        <form class="groups" method="post" action={pathOf(present, "/quitar")}>
          {groups.map((seats, index) => (
            <GroupCard
              key={index}
              number={index + 1}
              seats={seats}
              table={tables[index]}
              game={game}
              fixed={phase === "ended"}
              lang={lang}
            />
          ))}
        </form>
      </div>
    </div>,
  );
});

function Entrance({ c, present }: { c: AppContext; present: Class }) {
  const text = messages(c.var.lang);
  const origin = present.phase === "ended" ? null : originOf(c);
  return (
    <section class="card entrance">
      {origin && <img src={pathOf(present, "/qr.svg")} alt={text.qr} width="300" height="300" />}
      {origin && (
        <p>
          {text.goTo} <strong>{origin.replace("http://", "")}</strong> {text.andType}
        </p>
      )}
      <h1 class="code">{present.code}</h1>
      <ReachWarning c={c} />
      <div class="actions" data-live>
        {present.phase === "gathering" && (
          <>
            <PostButton to={pathOf(present, "/empezar")} main>
              {text.start}
            </PostButton>
            <PostButton to={pathOf(present, "/mezclar")}>{text.shuffle}</PostButton>
          </>
        )}
        {present.phase === "playing" && (
          <>
            <EndButton to={pathOf(present, "/terminar")} lang={c.var.lang} />
            <PostButton to={pathOf(present, present.locked ? "/abrir" : "/cerrar")}>
              {present.locked ? text.unlock : text.lock}
            </PostButton>
          </>
        )}
        {present.phase === "ended" && <p>{text.seeResults}</p>}
      </div>
      {origin && (
        <OtherOrigins
          origins={invitationOrigins(c).otherOrigins}
          pathWith={(direccion) => withQuery(pathOf(present), { direccion })}
          lang={c.var.lang}
        />
      )}
      <noscript>
        <a href={pathOf(present)}>{text.refresh}</a>
      </noscript>
    </section>
  );
}

interface GroupProps {
  number: number;
  seats: readonly (Pupil | null)[];
  table?: Table;
  game: LessonGame;
  /** Whether names can no longer be removed. */
  fixed: boolean;
  lang: Lang;
}

/** A group's progress is that of whichever of its tokens leads, so no child is seen to be last. */
function GroupCard({ number, seats, table, game, fixed, lang }: GroupProps) {
  const text = messages(lang);
  const name = text.group(number);
  const progress = table && game.progress(table);
  return (
    <div class={`card group seat-${(number - 1) % 4}`}>
      <h3>
        {name} {Boolean(table?.winners?.length) && `🏁 ${text.finished}`}
      </h3>
      {progress && (
        <progress max={progress.goal} value={Math.max(...progress.reached)} aria-label={text.progress(name)} />
      )}
      <ul>
        {seats.map((pupil, seat) => (
          <li key={seat}>
            {pupil?.name ?? "🤖"}
            {pupil && !fixed && (
              <button type="submit" name="nombre" value={pupil.name} aria-label={text.remove(pupil.name)}>
                ×
              </button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
