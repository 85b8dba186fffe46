import { formatNumber } from "../../../i18n/format.ts";
import type { ViewProps } from "../../../ui/match/view.ts";
import { Time, ZoneNote } from "../../../ui/time.tsx";
import { messages } from "../messages.ts";
import type { Guess } from "../rules.ts";
import { RangeAfter } from "./range.tsx";

export function Log({ scene: { table, steps }, lang }: ViewProps<Guess>) {
  const text = messages(lang);
  const rows = steps.flatMap(({ at, events }) => events.map((event) => ({ at, ...event })));
  return (
    <section class="card log">
      <h2>{text.log}</h2>
      {rows.length === 0 ? (
        <p>{text.emptyLog}</p>
      ) : (
        <table>
          <thead>
            <tr>
              {text.columns.map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ at, attempt, number, answer }) => (
              <tr key={attempt}>
                <td>
                  <Time at={at} lang={lang} />
                </td>
                <td>{attempt}</td>
                <td>{formatNumber(lang, number)}</td>
                <td>
                  {text.answers[answer]}
                  <RangeAfter table={table} used={attempt} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <ZoneNote lang={lang} />
    </section>
  );
}
