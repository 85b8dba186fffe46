// The workshop's page. Every change is a form, so it works with no script; the script only spares the round trip.

import { useMemo, useState } from "preact/hooks";
import { oddsMessages } from "../../../i18n/odds.ts";
import { jumpsOf } from "../board/board.ts";
import { checkBoard } from "../board/check.ts";
import { explainBoard } from "../text/explain.ts";
import { describeJump } from "../text/narration.ts";
import { BoardEditor } from "./board-editor.tsx";
import { jumpHeldAt, pathOfDraft, pathToPlay } from "./draft.ts";
import { Figures, type HeatSwitch } from "./figures/figures.tsx";
import { LengthPanel } from "./length/length-panel.tsx";
import { workshopMessages } from "./messages.ts";
import { Notices } from "./notices.tsx";
import { JumpList, Printing, SettingsPanel, Sharing } from "./panels.tsx";
import type { WorkshopProps } from "./props.ts";

export function Workshop(props: WorkshopProps) {
  const { draft, lang } = props;
  const problems = useMemo(() => checkBoard(draft.board), [draft.board]);
  const isPlayable = problems.length === 0;
  const [heatShown, showHeat] = useState(false);
  return (
    <div class={heatShown ? "workshop with-heat" : "workshop"}>
      <BoardEditor {...props} problems={problems} />
      <div class="workbench">
        <p class="prompt" aria-live="polite">
          {promptOf(props)}
        </p>
        <Tools {...props} isPlayable={isPlayable} />
        <Notices {...props} />
        {isPlayable ? (
          <Forecast {...props} heatSwitch={{ shown: heatShown, show: showHeat }} />
        ) : (
          <section class="card">
            <h2>{workshopMessages(lang).mend}</h2>
            <p class="error" id="problems" role="alert">
              {explainBoard({ code: "unplayable", problems }, lang)}
            </p>
          </section>
        )}
        <div class="folds">
          <LengthPanel {...props} />
          <JumpList {...props} />
          <SettingsPanel {...props} />
          {isPlayable && <Printing {...props} />}
          <Sharing {...props} />
        </div>
      </div>
    </div>
  );
}

function promptOf({ draft: { board, picked }, lang, refused }: WorkshopProps): string {
  const text = workshopMessages(lang);
  if (refused?.errors.casilla) return refused.errors.casilla;
  if (picked === undefined) return text.begin;
  const held = jumpHeldAt(board, picked);
  return held ? text.moving(describeJump(held, lang), picked) : text.drawing(picked);
}

function Tools({ isPlayable, ...props }: WorkshopProps & { isPlayable: boolean }) {
  const { draft, lang, live } = props;
  const text = workshopMessages(lang);
  const held = jumpHeldAt(draft.board, draft.picked);
  const starts = { azar: text.random, clasico: text.classic, vaciar: text.clear };
  return (
    <form class="actions tools" method="post" action={pathOfDraft(draft)}>
      {held && (
        <button class="button main" type="submit" name="quitar" value={jumpsOf(draft.board).indexOf(held)}>
          {text.remove}
        </button>
      )}
      {isPlayable && !held && <Play {...props} />}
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

/** With no script, the settings may hold a name that is not applied yet, so the button posts them on the way. */
function Play({ draft, lang, live }: WorkshopProps) {
  const text = workshopMessages(lang);
  if (live) {
    return (
      <a class="button main" href={pathToPlay(draft)}>
        {text.play}
      </a>
    );
  }
  return (
    <>
      {/* Enter in a field presses its form's first button, which should apply and not play. */}
      <button type="submit" form="settings" hidden />
      <button class="button main" type="submit" form="settings" name="jugar" value="si">
        {text.play}
      </button>
    </>
  );
}

function Forecast({ draft, lang, analysis, live, heatSwitch }: WorkshopProps & { heatSwitch: HeatSwitch }) {
  const text = workshopMessages(lang);
  return (
    <section class="card forecast" aria-busy={live?.busy}>
      <h2>{draft.board.name ?? text.figures}</h2>
      {analysis?.figures.winnable ? (
        <Figures analysis={analysis} lang={lang} heatSwitch={heatSwitch} />
      ) : live?.busy ? (
        <p>{oddsMessages(lang).working}</p>
      ) : (
        <p class="actions">
          <a href={pathOfDraft(draft, { cifras: "si" })}>{text.reckon}</a>
        </p>
      )}
    </section>
  );
}
