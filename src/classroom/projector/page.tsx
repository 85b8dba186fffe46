// The projector's page, in each phase of a class.
import { loadLessonGame } from "../../games/index.ts";
import type { AppContext } from "../../http/context.ts";
import { page } from "../../http/page.tsx";
import { isLongAgo } from "../../tables/log/wait.ts";
import { ReturnRequests } from "../door/teacher-side.tsx";
import { messages } from "../messages.ts";
import type { Class, Group } from "../model/class.ts";
import { mapInTurns } from "../model/in-turns.ts";
import { resultsOf } from "../model/results.ts";
import { standingOf } from "../model/standings.ts";
import { lessonsOf } from "../pages/access.ts";
import { Entrance } from "./entrance.tsx";
import { Finale, rightAnswersIn } from "./finale.tsx";
import { projectorPath } from "./paths.ts";
import { type Race, Races } from "./races.tsx";
import { Removals } from "./removals.tsx";
import { Roster } from "./roster.tsx";

export async function projectorPage(c: AppContext, present: Class): Promise<Response> {
  const { lang } = c.var;
  const text = messages(lang);
  return page(
    c,
    { title: text.title(present.code), script: "projector.js" },
    <div class={`projector ${present.phase}`} data-socket={projectorPath(present, "/live")}>
      <ReturnRequests present={present} action={projectorPath(present, "/dispositivo")} lang={lang} />
      {await contentOf(c, present)}
      <Removals present={present} lang={lang} />
      <noscript>
        <a class="button" href={projectorPath(present)}>
          {text.refresh}
        </a>
      </noscript>
    </div>,
  );
}

async function contentOf(c: AppContext, present: Class) {
  const { lang, services } = c.var;
  const game = await loadLessonGame();
  // A crash just after the bell may have left tables running.
  if (present.phase === "ended") await lessonsOf(c).prepareTables(present);
  const races = await mapInTurns(present.groups, (group) => raceOf(c, present, group));
  if (present.phase === "ended") {
    const right = rightAnswersIn(await resultsOf(services.tables, present));
    return <Finale standings={races} right={right} game={game} lang={lang} />;
  }
  return (
    <>
      <Entrance c={c} present={present} />
      {present.phase === "playing" ? (
        <Races present={present} races={races} game={game} lang={lang} />
      ) : (
        <Roster c={c} present={present} />
      )}
    </>
  );
}

async function raceOf(c: AppContext, { teacher }: Class, group: Group): Promise<Race> {
  const game = await loadLessonGame();
  const seen = await c.var.services.tables.summary({ code: group.code, person: teacher });
  if (!seen.ok) return standingOf(game, group);
  const { table, at } = seen.value;
  const isLong = isLongAgo(at);
  const mayGoOn = !table.winners && group.seats.some(Boolean) && (table.unhurried || isLong);
  return { ...standingOf(game, group, table), wait: mayGoOn ? { version: table.version, isLong } : undefined };
}
