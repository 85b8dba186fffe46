// The range as it shrinks. The same figures stand beside it in words.
import { formatNumber } from "../../../i18n/format.ts";
import type { Lang } from "../../../i18n/language.ts";
import type { Table } from "../../../tables/model/table.ts";
import type { Guess } from "../rules.ts";
import { candidatesAfter, type Run, topOf } from "../search.ts";

const WIDTH = 400;

/** Where a run falls on a bar that spans `min` to `max`. A single number is still wide enough to see. */
function extentOf({ from, to }: Omit<Run, "wrong">, min: number, max: number): { x: number; width: number } {
  const scale = WIDTH / (max - min + 1);
  const width = Math.max(3, (to - from + 1) * scale);
  return { x: Math.min(WIDTH - width, (from - min) * scale), width };
}

interface BarProps {
  runs: readonly Run[];
  /** The numbers at its two ends. */
  min: number;
  max: number;
  y: number;
  height: number;
  /** With a proposal, what lies on each side of it takes the colour of that answer. */
  proposal?: number | null;
}

function Bar({ runs, min, max, y, height, proposal }: BarProps) {
  const sides: Record<string, readonly Run[]> = proposal
    ? { lower: runsBetween(runs, min, proposal - 1), higher: runsBetween(runs, proposal + 1, max) }
    : { left: runs };
  return (
    <>
      <rect class="ruled-out" y={y} width={WIDTH} height={height} rx="3" />
      {Object.entries(sides).map(([side, runs]) => (
        <g key={side} class={side}>
          {runs.map((run, index) => (
            <rect
              key={index}
              class={run.wrong ? "run doubted" : "run"}
              {...extentOf(run, min, max)}
              y={y}
              height={height}
              rx="3"
            />
          ))}
        </g>
      ))}
    </>
  );
}

function runsBetween(runs: readonly Run[], min: number, max: number): Run[] {
  return runs
    .map((run) => ({ ...run, from: Math.max(run.from, min), to: Math.min(run.to, max) }))
    .filter(({ from, to }) => from <= to);
}

/** The whole range above, and below it what is left, magnified. */
export function Range({ table: { setup, state }, lang }: { table: Table<Guess>; lang: Lang }) {
  const { min, max, proposal, candidates } = state;
  const top = topOf(setup);
  if (candidates.length === 0) return null;
  const { x, width } = extentOf({ from: min, to: max }, 1, top);
  const pointer = proposal === null ? null : ((proposal - min + 0.5) * WIDTH) / (max - min + 1);
  return (
    <svg class="range" viewBox={`0 0 ${WIDTH} 104`} aria-hidden="true">
      <text class="bound" y="12">
        1
      </text>
      <text class="bound" x={WIDTH} y="12" text-anchor="end">
        {formatNumber(lang, top)}
      </text>
      <path class="lens" d={`M${x} 28L${x + width} 28L${WIDTH} 60L0 60Z`} />
      <Bar runs={candidates} min={1} max={top} y={17} height={12} />
      <Bar runs={candidates} min={min} max={max} y={58} height={22} proposal={proposal} />
      {pointer !== null && <rect class="pointer" x={pointer - 2.5} y="52" width="5" height="34" rx="2.5" />}
      <text y="101">{formatNumber(lang, min)}</text>
      <text x={WIDTH} y="101" text-anchor="end">
        {formatNumber(lang, max)}
      </text>
    </svg>
  );
}

/** What was left after the first `used` attempts, small enough for a row of the log. */
export function RangeAfter({ table: { setup, state }, used }: { table: Table<Guess>; used: number }) {
  const top = topOf(setup);
  const runs = candidatesAfter(setup, state.tried.slice(0, used));
  return (
    <svg class="range small" viewBox={`0 0 ${WIDTH} 14`} preserveAspectRatio="none" aria-hidden="true">
      <Bar runs={runs} min={1} max={top} y={0} height={14} />
    </svg>
  );
}
