import { ok, refuse } from "../../../engine/result.ts";
import { mayMove } from "../../../tables/model/table.ts";
import { Hidden, TextField } from "../../../ui/fields.tsx";
import { Outcome, RematchButton } from "../../../ui/match/components.tsx";
import { type View, type ViewProps, withQuery } from "../../../ui/match/view.ts";
import { messages } from "../messages.ts";
import { detail, headline, narrator, readNumber, wrongAnswer } from "../narrator.ts";
import type { Guess } from "../rules.ts";
import { answers, attemptsOf } from "../search.ts";
import { Log } from "./log.tsx";
import { Owl } from "./owl.tsx";
import { Range } from "./range.tsx";
import { choicesOf, variablesOf } from "./variables.ts";

const buttons = {
  lower: { value: "menor", key: "<", sign: "▼" },
  hit: { value: "acierto", key: "=", sign: "★" },
  higher: { value: "mayor", key: ">", sign: "▲" },
};

function Match(props: ViewProps<Guess>) {
  const { scene, urls, lang } = props;
  const { table } = scene;
  const { outcome, number, used } = table.state;
  const text = messages(lang);
  const variables = { ...variablesOf(table), partida: urls.key };
  const last = scene.steps.at(-1);
  return (
    <div class="guess-game">
      <section class="card oracle">
        <div class="speech">
          <Owl mood={outcome === "exhausted" ? "puzzled" : outcome ? "happy" : "thinking"} />
          <div class="bubble" id="question" aria-live="polite" aria-atomic="true">
            {!outcome && <p class="eyebrow">{text.attempt(used + 1, attemptsOf(table.setup))}</p>}
            {outcome ? (
              <Outcome won={outcome !== "exhausted"}>{headline(table, lang)}</Outcome>
            ) : (
              <h2 key={used}>
                {last && table.setup.guesser === "player"
                  ? narrator.sentence(last, table, lang)
                  : headline(table, lang)}
              </h2>
            )}
            <p>{detail(table, lang)}</p>
          </div>
        </div>
        <Range table={table} lang={lang} />
        {mayMove(scene, 0) && (
          <form
            class={table.setup.guesser === "player" ? "inline" : "answers"}
            method="post"
            action={urls.action}
            aria-labelledby="question"
          >
            <Hidden fields={variables} />
            {table.setup.guesser === "player" ? (
              <GuessField key={`${table.match} ${used}`} {...props} />
            ) : (
              <AnswerButtons {...props} />
            )}
          </form>
        )}
        {outcome && number === null && <WrongAnswerFinder {...props} />}
        <div class="actions">
          <RematchButton {...props} accion="reiniciar" fields={variables}>
            {outcome ? text.playAgain : text.restart}
          </RematchButton>
          <a class="button" href={withQuery("/adivina", choicesOf(table.setup))}>
            {text.changeOption}
          </a>
        </div>
      </section>
      <Log {...props} />
    </div>
  );
}

function AnswerButtons({ scene, lang }: ViewProps<Guess>) {
  const last = scene.table.state.tried.at(-1)?.answer ?? "higher";
  return (["lower", "hit", "higher"] as const).map((answer) => (
    <button
      key={answer}
      class={`button main ${answer}`}
      type="submit"
      name="respuesta"
      value={buttons[answer].value}
      aria-keyshortcuts={buttons[answer].key}
      autofocus={answer === last}
      data-main={answer === last || undefined}
    >
      <span aria-hidden="true">{buttons[answer].sign}</span> {messages(lang).mineIs[answer]}
    </button>
  ));
}

function GuessField({ lang, refused }: ViewProps<Guess>) {
  const text = messages(lang);
  return (
    <>
      <TextField
        name="numero"
        label={text.yourGuess}
        value={refused?.fields.numero}
        error={refused?.message}
        numeric
        main
      />
      <button class="button main" type="submit">
        {text.tryIt}
      </button>
    </>
  );
}

/** It changes nothing, so the typed number travels in the page's address. */
function WrongAnswerFinder({ scene: { table }, urls, lang }: ViewProps<Guess>) {
  const text = messages(lang);
  const typed = urls.query.match === `${table.match}` ? urls.query.numero : undefined;
  const number = typed === undefined ? undefined : readNumber(table, typed, lang);
  return (
    <form class="inline" method="get">
      <Hidden fields={{ partida: urls.key, match: table.match, paso: urls.query.paso }} />
      <TextField
        name="numero"
        label={text.whichWasIt}
        value={typed}
        error={number?.ok === false ? number.why : undefined}
        numeric
      />
      <button class="button" type="submit">
        {text.check}
      </button>
      {number?.ok && (
        <p class="verdict" role="alert">
          {wrongAnswer(table, number.value, lang)}
        </p>
      )}
    </form>
  );
}

export const view: View<Guess> = {
  narrator,
  Match,

  read({ accion, respuesta, numero }, table, lang) {
    if (accion === "reiniciar") return ok({ type: "rematch" });
    const answer = answers.find((answer) => buttons[answer].value === respuesta);
    if (answer) return ok({ type: "move", seat: 0, move: { type: "answer", answer } });
    const number = numero === undefined ? refuse(null) : readNumber(table, numero, lang);
    return number.ok ? ok({ type: "move", seat: 0, move: { type: "guess", number: number.value } }) : number;
  },

  duration: () => 0,

  sounds: ({ events }) =>
    events.map(({ answer }) => [answer === "hit" ? "win" : answer === "higher" ? "up" : "down", 0]),
};
