// What can be done with any set, hers or ready-made.
import { LESSON_GAME_PATH } from "../games/index.ts";
import { TEAM_LESSONS } from "../games/lesson-paths.ts";
import { mayAuthor } from "../http/authors.ts";
import type { AppContext } from "../http/context.ts";
import { canInvite } from "../http/session.ts";
import { translations } from "../i18n/language.ts";
import { sendHomePath } from "../questions/set/choice.tsx";
import { Hidden } from "../ui/fields.tsx";
import { withQuery } from "../ui/match/view.ts";
import { setPath } from "./paths.ts";

export const CLASS = "/clase";

export const actionMessages = translations(
  {
    play: "Jugar",
    teach: "Dar una clase",
    oneScreen: "Por equipos, en una pantalla",
    print: "Imprimir tarjetas",
    home: "Enviar a casa",
    sheet: "Descargar para Excel",
  },
  {
    play: "Play",
    teach: "Teach a class",
    oneScreen: "In teams, on one screen",
    print: "Print cards",
    home: "Send home",
    sheet: "Download for Excel",
  },
);

export const canTeach = (c: AppContext) => canInvite(c) && mayAuthor(c);

export function SetActions({ c, id }: { c: AppContext; id: string }) {
  const text = actionMessages(c.var.lang);
  return (
    <form class="actions" method="post" action={CLASS}>
      <Hidden fields={{ cuestionario: id }} />
      <a class="button main" href={withQuery(LESSON_GAME_PATH, { cuestionario: id })}>
        {text.play}
      </a>
      {canTeach(c) && (
        <button class="button" type="submit">
          {text.teach}
        </button>
      )}
      {mayAuthor(c) && (
        <>
          <a class="button" href={withQuery(TEAM_LESSONS, { cuestionario: id })}>
            {text.oneScreen}
          </a>
          <a class="button" href={`${setPath(id)}/imprimir`}>
            {text.print}
          </a>
          <a class="button" href={sendHomePath(id)}>
            {text.home}
          </a>
          <a href={`${setPath(id)}/xlsx`}>{text.sheet}</a>
        </>
      )}
    </form>
  );
}
