// One sheet of paper: the title, the board, its rules, and a strip to cut off.
import type { Lang } from "../../../i18n/language.ts";
import { type Board, span } from "../board/board.ts";
import { Canvas, Drawing } from "../drawing/board.tsx";
import { instructionsOf } from "../text/instructions.ts";
import { messages } from "../text/messages.ts";
import { DieNet, StandingToken } from "./cutouts.tsx";
import { printMessages } from "./messages.ts";

/** The proportions of A4 and A3. Other paper gets wider margins. */
export const SHEET = { width: 1000, height: 1414 };

const INK = "#3b2416";
const CUTOUT_SCALE = 0.74;

export function Sheet({ board, title, lang }: { board: Board; title: string; lang: Lang }) {
  const text = printMessages(lang);
  const { start, dice } = board.rules;
  const rules = [text.starting[start], ...instructionsOf(board, lang)];
  const cutoutsWidth = 4 * 78 + dice * 440 - 20;
  return (
    <g fill={INK}>
      <rect {...SHEET} fill="#ffffff" />
      {/* No letter is wider than it is high, so even a title of nothing but W fits. */}
      <text x="500" y="82" text-anchor="middle" font-size={Math.min(46, 900 / title.length)}>
        {title}
      </text>
      <svg x="50" y="104" width="900" height="830" aria-label={title}>
        <Canvas squares={board.squares} startLine={start === 0 ? messages(lang).startLine : undefined}>
          <Drawing board={board} />
        </Canvas>
      </svg>
      {rules.map((rule, line) => (
        <text key={rule} x="500" y={1024 + 23 * (line - (rules.length - 1) / 2)} text-anchor="middle" font-size="19">
          {rule}
        </text>
      ))}
      <path d="M40 1104h920" stroke={INK} stroke-width="1.2" />
      <text x="500" y="1127" text-anchor="middle" font-size="16">
        {text.cutting}
      </text>
      <g transform={`translate(500 1142) scale(${CUTOUT_SCALE}) translate(${-cutoutsWidth / 2} 0)`}>
        {span(0, 3).map((seat) => (
          <g key={seat} transform={`translate(${78 * seat} 0)`}>
            <StandingToken seat={seat} />
          </g>
        ))}
        {span(0, dice - 1).map((die) => (
          <g key={die} transform={`translate(${4 * 78 + 8 + 436 * die} 0)`}>
            <DieNet />
          </g>
        ))}
      </g>
    </g>
  );
}
