import { formatNumber } from "../../../i18n/format.ts";
import type { ViewProps } from "../../../ui/match/view.ts";
import { Time, ZoneNote } from "../../../ui/time.tsx";
import { messages } from "../messages.ts";
import type { Guess } from "../rules.ts";
import { RangeAfter } from "./range.tsx";

export function Log({ scene: { table, steps }, lang }: ViewProps<Guess>) {
  const text = messages(lang);
  const rows = steps.flatMap(({ at, version, events }) => events.map((event) => ({ at, version, ...event })));
  const wasUndone = (row: (typeof rows)[number]) =>
    rows.some(({ type, attempt, version }) => type === "undo" && attempt === row.attempt && version > row.version);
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
            {rows.map((row) => (
              <tr key={row.version}>
                <td>
                  <Time at={row.at} lang={lang} />
                </td>
                <td>{row.attempt}</td>
                <td>{formatNumber(lang, row.number)}</td>
                {row.type === "undo" ? (
                  <td>{text.undone}</td>
                ) : wasUndone(row) ? (
                  <td>
                    <s>{text.answers[row.answer]}</s>
                  </td>
                ) : (
                  <td>
                    {text.answers[row.answer]}
                    <RangeAfter table={table} used={row.attempt} />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <ZoneNote lang={lang} />
    </section>
  );
}
