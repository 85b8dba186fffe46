// What the analysis says of the board: in words, as a plot of match lengths, and as a heat map.
import { formatList, formatNumber, formatPercent } from "../../../../i18n/format.ts";
import type { Lang } from "../../../../i18n/language.ts";
import { Chances } from "../../../../ui/match/odds.tsx";
import type { Analysis } from "../../analysis/analysis.ts";
import type { Histogram } from "../../analysis/distribution.ts";
import { span } from "../../board/board.ts";
import { CELL } from "../../drawing/geometry.ts";
import { barsOf, reportOf } from "../../text/report.ts";
import { reportMessages } from "../../text/report-messages.ts";
import { workshopMessages } from "../messages.ts";
import { Heat } from "./heat.tsx";

/** Whether the heat is laid over the board itself. */
export interface HeatSwitch {
  shown: boolean;
  show(shown: boolean): void;
}

interface FiguresProps {
  analysis: Analysis;
  lang: Lang;
  heatSwitch: HeatSwitch;
}

export function Figures({ analysis: { figures, margin, histogram, heat }, lang, heatSwitch }: FiguresProps) {
  if (!figures.winnable) return null;
  const { length, chances, notes } = reportOf(figures, margin, lang);
  return (
    <>
      <p class="length" aria-live="polite">
        {length}
      </p>
      {chances.length > 0 && <h3>{reportMessages(lang).chances}</h3>}
      <Chances chances={chances} lang={lang} />
      <div class="charts">
        {histogram && <Plot histogram={histogram} lang={lang} />}
        {heat && <HeatMap heat={heat} lang={lang} />}
      </div>
      <label class="tile">
        <input
          id="show-heat"
          type="checkbox"
          checked={heatSwitch.shown}
          onChange={({ currentTarget }) => heatSwitch.show(currentTarget.checked)}
        />
        <span>{workshopMessages(lang).showHeat}</span>
      </label>
      <p class="hint">{notes.join(" ")}</p>
      <details>
        <summary>{workshopMessages(lang).inText}</summary>
        {heat && <p>{workshopMessages(lang).hottest(formatList(lang, hottestOf(heat)))}</p>}
        <h3>{reportMessages(lang).lengths}</h3>
        <ul class="bars">
          {(histogram ? barsOf(histogram, lang) : []).map(({ label, chance }) => (
            <li key={label}>{`${label}: ${formatPercent(lang, chance)}`}</li>
          ))}
        </ul>
      </details>
    </>
  );
}

function Plot({ histogram, lang }: { histogram: Histogram; lang: Lang }) {
  const bars = barsOf(histogram, lang).slice(0, -1);
  const step = 200 / bars.length;
  const ticks = [
    ["start", 0],
    ["middle", Math.round(bars.length / 2)],
    ["end", bars.length],
  ] as const;
  return (
    <figure>
      <svg class="plot" viewBox="0 0 200 120" aria-hidden="true">
        {bars.map(({ label, height }, bar) => (
          <rect key={label} x={bar * step + 0.5} y={102 - 100 * height} width={step - 1} height={100 * height} rx="2" />
        ))}
        {ticks.map(([anchor, bar]) => (
          <text key={anchor} x={bar * step} y="117" text-anchor={anchor}>
            {formatNumber(lang, bar * histogram.width)}
          </text>
        ))}
      </svg>
      <figcaption>{reportMessages(lang).lengths}</figcaption>
    </figure>
  );
}

function HeatMap({ heat, lang }: { heat: readonly number[]; lang: Lang }) {
  const width = Math.sqrt(heat.length) * CELL;
  return (
    <figure>
      <svg class="heat-map" viewBox={`0 0 ${width} ${width}`} aria-hidden="true">
        <Heat heat={heat} />
      </svg>
      <figcaption>{workshopMessages(lang).heat}</figcaption>
    </figure>
  );
}

function hottestOf(heat: readonly number[]): number[] {
  return span(1, heat.length - 1)
    .sort((a, b) => (heat[b] ?? 0) - (heat[a] ?? 0))
    .slice(0, 5);
}
