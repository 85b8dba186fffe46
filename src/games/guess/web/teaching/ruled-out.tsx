import { formatNumber } from "../../../../i18n/format.ts";
import type { ViewProps } from "../../../../ui/match/view.ts";
import { messages } from "../../messages.ts";
import type { Guess } from "../../rules.ts";
import { candidatesAfter, countOf } from "../../search.ts";
import { teachingMessages } from "./messages.ts";

/** After a match in which the player guessed: the share of the candidates that each guess ruled out, against half. */
export function RuledOut({ scene: { table }, lang }: ViewProps<Guess>) {
  const text = teachingMessages(lang);
  const { tried } = table.state;
  const leftAfter = (used: number) => countOf(candidatesAfter(table.setup, tried.slice(0, used)));
  return (
    <section class="card review">
      <h2>{text.ruledOutTitle}</h2>
      <p class="hint">{text.half}</p>
      <ol>
        {tried.map(({ number, answer }, index) => {
          const before = leftAfter(index);
          const gone = before - leftAfter(index + 1);
          return (
            <li key={index}>
              <strong>{formatNumber(lang, number)}:</strong>{" "}
              {answer === "hit" ? messages(lang).answers.hit : text.ruledOut(gone, before)}
              {answer !== "hit" && (
                <svg class="share" aria-hidden="true">
                  <rect class={2 * gone >= before ? "good" : "run"} width={`${(100 * gone) / before}%`} height="100%" />
                  <line x1="50%" x2="50%" y1="-25%" y2="125%" />
                </svg>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
