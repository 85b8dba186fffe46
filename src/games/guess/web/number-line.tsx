// The numbers that are left, as a picture. Each has the colour of the button that its thinker should press,
// so a child who cannot read finds their number and matches its colour. The same figures stand beside it in words.
import type { Lang } from "../../../i18n/language.ts";
import type { Table } from "../../../tables/model/table.ts";
import type { Guess } from "../rules.ts";
import { topOf } from "../search.ts";
import { statusOf } from "../status.ts";
import { Range } from "./range.tsx";

export const MOST_TOWERS = 20;
const MOST_IN_CHART = 100;

export function numbersUpTo(top: number): number[] {
  return Array.from({ length: top }, (_, index) => index + 1);
}

export function NumberLine({ table, lang }: { table: Table<Guess>; lang: Lang }) {
  const top = topOf(table.setup);
  if (top <= MOST_TOWERS) return <Towers table={table} />;
  return top <= MOST_IN_CHART ? <HundredChart table={table} /> : <Range table={table} lang={lang} />;
}

const WIDTH = 320;
/** How far down the towers stand, and how tall the last one is. The star needs the room above it. */
const GROUND = 116;
const TALLEST = 92;
const STAR = "m0-20 3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z";

/** A staircase: each number is a tower of that many blocks, so "higher" really is higher. */
function Towers({ table: { setup, state } }: { table: Table<Guess> }) {
  const top = topOf(setup);
  const column = WIDTH / top;
  const block = TALLEST / top;
  const middleOf = (number: number) => (number - 0.5) * column;
  const marked = state.proposal ?? state.number;
  return (
    <svg class="number-line" viewBox={`0 0 ${WIDTH} ${GROUND + 24}`} aria-hidden="true">
      {numbersUpTo(top).map((number) => (
        <g key={number} class={`tower ${statusOf(state, number)}`}>
          {/* One thick dashed line draws all the blocks. */}
          <path
            d={`M${middleOf(number)} ${GROUND}v${-number * block}`}
            stroke-width={column * 0.85}
            stroke-dasharray={`${block * 0.85} ${block * 0.15}`}
          />
          <text x={middleOf(number)} y={GROUND + 20} font-size={Math.min(21, column * 0.76)}>
            {number}
          </text>
        </g>
      ))}
      {marked !== null && (
        <path
          key={marked}
          class="star"
          d={STAR}
          transform={`translate(${middleOf(marked)} ${GROUND - marked * block})`}
        />
      )}
    </svg>
  );
}

const CELL = { width: WIDTH / 10, height: 19 };

/** Rows of ten, as on a classroom wall. */
function HundredChart({ table: { setup, state } }: { table: Table<Guess> }) {
  const top = topOf(setup);
  return (
    <svg class="number-line" viewBox={`0 0 ${WIDTH} ${Math.ceil(top / 10) * CELL.height}`} aria-hidden="true">
      {numbersUpTo(top).map((number) => (
        <g
          key={number}
          class={`cell ${statusOf(state, number)}`}
          transform={`translate(${((number - 1) % 10) * CELL.width} ${Math.floor((number - 1) / 10) * CELL.height})`}
        >
          <rect x="1" y="1" width={CELL.width - 2} height={CELL.height - 2} rx="4" />
          <text x={CELL.width / 2} y="14.5" font-size="14">
            {number}
          </text>
        </g>
      ))}
    </svg>
  );
}
