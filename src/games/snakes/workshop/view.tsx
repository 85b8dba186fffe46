// The workshop's page. Every change is a form, so it works with no script; the script only spares the round trip.

import { useMemo } from "preact/hooks";
import { oddsMessages } from "../../../i18n/odds.ts";
import { withQuery } from "../../../web/view.ts";
import { jumpsOf } from "../board/board.ts";
import { checkBoard } from "../board/check.ts";
import { explainBoard } from "../board/explain.ts";
import { makeLink } from "../board/link.ts";
import { SETUP } from "../paths.ts";
import { describeJump } from "../voice.ts";
import { jumpHeldAt, pathOfDraft } from "./draft.ts";
import { JumpList, Printing, Settings, Sharing } from "./drawers.tsx";
import { Easel } from "./easel.tsx";
import { Figures } from "./figures.tsx";
import { workshopMessages } from "./messages.ts";
import type { WorkshopProps } from "./props.ts";

export function Workshop(props: WorkshopProps) {
  const { draft, lang } = props;
  const problems = useMemo(() => checkBoard(draft.board), [draft.board]);
  const sound = problems.length === 0;
  return (
    <div class="workshop">
      <Easel {...props} problems={problems} />
      <div class="workbench">
        <p class="prompt" aria-live="polite">
          {promptOf(props)}
        </p>
        <Tools {...props} sound={sound} />
        {sound ? (
          <Forecast {...props} />
        ) : (
          <section class="card">
            <h2>{workshopMessages[lang].mend}</h2>
            <p class="error" id="problems" role="alert">
              {explainBoard({ code: "unplayable", problems }, lang)}
            </p>
          </section>
        )}
        <div class="folds">
          <JumpList {...props} />
          <Settings {...props} />
          {sound && <Printing {...props} />}
          <Sharing {...props} />
        </div>
      </div>
    </div>
  );
}

function promptOf({ draft: { board, picked }, lang, refused }: WorkshopProps): string {
  const text = workshopMessages[lang];
  if (refused && !refused.fields.accion) return refused.message;
  if (picked === undefined) return text.begin;
  const held = jumpHeldAt(board, picked);
  return held ? text.moving(describeJump(held, lang), picked) : text.drawing(picked);
}

function Tools({ draft, lang, live, sound }: WorkshopProps & { sound: boolean }) {
  const text = workshopMessages[lang];
  const held = jumpHeldAt(draft.board, draft.picked);
  const starts = { azar: text.random, clasico: text.classic, vaciar: text.clear };
  return (
    <form class="actions tools" method="post" action={pathOfDraft(draft)}>
      {held && (
        <button class="button main" type="submit" name="quitar" value={jumpsOf(draft.board).indexOf(held)}>
          {text.remove}
        </button>
      )}
      {sound && !held && (
        <a class="button main" href={withQuery(SETUP, { tablero: makeLink(draft.board) })}>
          {text.play}
        </a>
      )}
      {live && (
        <button class="button" type="button" aria-disabled={!live.undo} onClick={live.undo}>
          {text.undo}
        </button>
      )}
      {Object.entries(starts).map(([accion, label]) => (
        <button key={accion} class="button" type="submit" name="accion" value={accion}>
          {label}
        </button>
      ))}
    </form>
  );
}

function Forecast({ draft, lang, analysis, live }: WorkshopProps) {
  const text = workshopMessages[lang];
  return (
    <section class="card forecast" aria-busy={live?.busy}>
      <h2>{draft.board.name ?? text.figures}</h2>
      {analysis?.figures.winnable ? (
        <Figures analysis={analysis} lang={lang} />
      ) : live?.busy ? (
        <p>{oddsMessages[lang].working}</p>
      ) : (
        <p class="actions">
          <a href={pathOfDraft(draft, { cifras: "si" })}>{text.reckon}</a>
        </p>
      )}
    </section>
  );
}
