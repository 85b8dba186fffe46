// Each pupil across the lessons of a list: a table of figures, with a small chart in each row.
import type { Lang } from "../../i18n/language.ts";
import { formatScore } from "../results/pages/components.tsx";
import { percentRight, type Results, type Score } from "../results/tally.ts";
import { listMessages } from "./messages.ts";

interface ProgressProps {
  /** The list's names. Anyone else who played follows them. */
  names: readonly string[];
  /** The oldest first. */
  lessons: readonly Results[];
  /** The number of the first of them. */
  first: number;
  lang: Lang;
}

export function ProgressTable({ names, lessons, first, lang }: ProgressProps) {
  const text = listMessages(lang);
  const scores = lessons.map(({ pupils }) => new Map(pupils.map((pupil) => [pupil.name, pupil])));
  const everyone = new Set([...names, ...scores.flatMap((byName) => [...byName.keys()])]);
  return (
    <section class="progress-scroller" aria-labelledby="progress" tabindex={0}>
      <table class="score-table progress-table">
        <thead>
          <tr>
            {[text.name, text.trend, ...lessons.map((_, index) => text.lesson(first + index))].map((header) => (
              <th key={header} scope="col">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...everyone].map((name) => (
            <Row key={name} name={name} scores={scores.map((byName) => byName.get(name))} lang={lang} />
          ))}
        </tbody>
        <tfoot>
          <Row name={text.everyone} scores={lessons.map(({ total }) => total)} lang={lang} />
        </tfoot>
      </table>
    </section>
  );
}

function Row({ name, scores, lang }: { name: string; scores: readonly (Score | undefined)[]; lang: Lang }) {
  const text = listMessages(lang);
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <Sparkline percents={scores.map((score) => (score ? percentRight(score) : null))} />
      </td>
      {scores.map((score, index) => (
        <td key={index}>
          {score && formatScore(lang, score)}{" "}
          <small>{score ? text.outOf(score.right, score.answered) : text.absent}</small>
        </td>
      ))}
    </tr>
  );
}

const CHART = { width: 88, height: 38, margin: 5 };

/** Always from 0 to 100, so that rows can be compared. Its figures are in the cells beside it. */
function Sparkline({ percents }: { percents: readonly (number | null)[] }) {
  const { width, height, margin } = CHART;
  const xOf = (index: number) => Math.round(((index + 0.5) * width) / percents.length);
  const yOf = (percent: number) => Math.round(height - margin - (percent / 100) * (height - 2 * margin));
  const points = percents.flatMap((percent, index) => (percent === null ? [] : [{ x: xOf(index), y: yOf(percent) }]));
  if (points.length === 0) return null;
  return (
    <svg class="progress-chart" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {points.map(({ x, y }) => (
        <circle key={x} cx={x} cy={y} r="3" />
      ))}
    </svg>
  );
}
