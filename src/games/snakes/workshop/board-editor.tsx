// The board being drawn, with a button over each square.

import { useMemo } from "preact/hooks";
import { jumpsOf, span, squareAt } from "../board/board.ts";
import type { BoardProblem } from "../board/check.ts";
import { Canvas, Drawing } from "../drawing/board.tsx";
import { messages } from "../text/messages.ts";
import { describeJump } from "../text/narration.ts";
import { jumpHeldAt, pathOfDraft } from "./draft.ts";
import { Heat } from "./figures/heat.tsx";
import type { WorkshopProps } from "./props.ts";

export function BoardEditor({
  draft,
  lang,
  live,
  analysis,
  problems,
}: WorkshopProps & { problems: readonly BoardProblem[] }) {
  const { board, picked } = draft;
  const side = Math.sqrt(board.squares);
  // The analysis may still be that of a board of another size.
  const heat = analysis?.heat?.length === board.squares ? analysis.heat : undefined;
  const drawing = useMemo(() => <Drawing board={board}>{heat && <Heat heat={heat} />}</Drawing>, [board, heat]);
  // A wall's squares are all those below it, and it is the wall that must change.
  const faulty = problems.flatMap(({ code, squares, jumps }) =>
    code === "wall" ? jumps.map(([from]) => from) : squares,
  );
  const trapped = problems.flatMap(({ squares }) => squares);
  const held = jumpHeldAt(board, picked);

  const button = (square: number) => {
    const jumps = jumpsOf(board).filter((jump) => jump.includes(square));
    const mark = faulty.includes(square) ? "faulty" : trapped.includes(square) ? "trapped" : undefined;
    return (
      <button
        key={square}
        id={`casilla-${square}`}
        class={held?.includes(square) ? "held" : mark}
        type="submit"
        name="casilla"
        value={square}
        tabindex={live && square !== Math.min(live.cursor, board.squares) ? -1 : undefined}
        autofocus={!live && square === picked}
        aria-pressed={square === picked}
        aria-label={[square, ...jumps.map((jump) => describeJump(jump, lang))].join(", ")}
        aria-describedby={mark && "problems"}
      />
    );
  };
  return (
    <form class="board-editor" method="post" action={pathOfDraft(draft)}>
      <Canvas squares={board.squares} label={messages(lang).board(board.squares)}>
        {drawing}
      </Canvas>
      <div class="squares">
        {span(1, side).map((down) => (
          <div key={down}>
            {span(0, side - 1).map((column) => button(squareAt(board.squares, { row: side - down, column })))}
          </div>
        ))}
      </div>
    </form>
  );
}
