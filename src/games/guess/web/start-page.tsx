import { type AppContext, gameOf } from "../../../http/context.ts";
import { page } from "../../../http/page.tsx";
import { Choice, Hidden } from "../../../ui/fields.tsx";
import type { Fields } from "../../../ui/match/view.ts";
import { messages } from "../messages.ts";
import { attemptOptions, topOf } from "../search.ts";
import { Owl } from "./owl.tsx";

export const START = "/adivina";
export const PLAY = "/adivina/jugar";

export function startPage(c: AppContext, fields: Fields = {}, error?: string): Response {
  const { lang } = c.var;
  const text = messages(lang);
  const title = gameOf(c, "guess").title(lang);
  const ranges = attemptOptions.map((attempts) => {
    const label = (
      <>
        <strong>{text.range(topOf({ attempts }))}</strong> {text.inAttempts(attempts)}
      </>
    );
    return [attempts, label] as const;
  });
  const attempts = attemptOptions.find((option) => `${option}` === fields.intentos) ?? 10;
  const mode = Object.keys(text.modes).find((known) => known === fields.modo) ?? "programa";
  return page(
    c,
    { title, path: START },
    <form class="card guess-start" method="post" action={PLAY}>
      <div class="speech">
        <Owl mood="thinking" />
        <h1>{title}</h1>
      </div>
      <p>{text.rules}</p>
      <Hidden fields={{ accion: "empezar" }} />
      <Choice name="intentos" legend={text.chooseRange} options={ranges} value={`${attempts}`} error={error} />
      <button class="button main wide" type="submit">
        {text.start}
      </button>
      <details open={mode !== "programa"}>
        <summary>{text.otherWays}</summary>
        <Choice name="modo" legend={text.whoGuesses} options={Object.entries(text.modes)} value={mode} />
      </details>
    </form>,
  );
}
