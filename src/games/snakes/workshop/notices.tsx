// What the author should know about a draft, though it does not stop the board from being played.

import { formatList } from "../../../i18n/format.ts";
import { hasJumpFromFirst } from "../board/board.ts";
import { jumpsLeftOut, pathOfDraft, squaresForAll } from "./draft.ts";
import { workshopMessages } from "./messages.ts";
import type { WorkshopProps } from "./props.ts";

export function Notices({ draft, lang }: WorkshopProps) {
  const text = workshopMessages(lang);
  const leftOut = jumpsLeftOut(draft).map((jump) => jump.join("→"));
  return (
    <>
      {leftOut.length > 0 && (
        <form class="card" method="post" action={pathOfDraft(draft)}>
          <h2>{text.leftOut(leftOut.length)}</h2>
          <p>{text.whyLeftOut(formatList(lang, leftOut))}</p>
          <div class="actions">
            <button class="button" type="submit" name="accion" value="recuperar">
              {text.restore(squaresForAll(draft))}
            </button>
            <button class="button" type="submit" name="accion" value="descartar">
              {text.discard}
            </button>
          </div>
        </form>
      )}
      {draft.board.rules.start === 1 && hasJumpFromFirst(draft.board) && (
        <p class="card" role="alert">
          {text.unclimbable}
        </p>
      )}
    </>
  );
}
