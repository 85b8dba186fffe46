// The forms of a match: how the player answers, guesses and takes an answer back.
import { Hidden, TextField } from "../../../ui/fields.tsx";
import type { ViewProps } from "../../../ui/match/view.ts";
import { messages } from "../messages.ts";
import { readNumber, wrongAnswer } from "../narrator.ts";
import type { Guess } from "../rules.ts";
import { type Answer, topOf } from "../search.ts";
import { statusOf } from "../status.ts";
import { MOST_TOWERS, numbersUpTo } from "./number-line.tsx";
import { variablesOf } from "./variables.ts";

/** Each answer's value in the form, its key, and its picture: low towers to the left, a star, tall ones to the right. */
export const answerButtons: Record<Answer, { value: string; key: string; path: string }> = {
  lower: { value: "menor", key: "<", path: "M2 14 18 3v7h12v8H18v7zM38 26v-4h6v4zM49 26v-8h6v8z" },
  hit: { value: "acierto", key: "=", path: "m30 2 4 8 9 1-7 6 2 9-8-4-8 4 2-9-7-6 9-1z" },
  higher: { value: "mayor", key: ">", path: "M58 14 42 3v7H30v8h12v7zM5 26V8h6v18zM16 26V2h6v24z" },
};

export function MoveForm(props: ViewProps<Guess>) {
  const { scene, urls } = props;
  const { table } = scene;
  const form = { method: "post", action: urls.action, "aria-labelledby": "question", "aria-describedby": "premise" };
  const variables = <Hidden fields={{ ...variablesOf(table), partida: urls.key }} />;
  if (table.setup.guesser === "program")
    return (
      <form class="answers" {...form}>
        {variables}
        <AnswerButtons {...props} />
      </form>
    );
  if (topOf(table.setup) <= MOST_TOWERS)
    return (
      <form class="number-keys" {...form}>
        {variables}
        <NumberKeys {...props} />
      </form>
    );
  return (
    <form class="inline" {...form}>
      {variables}
      <GuessField key={`${table.match} ${table.state.used}`} {...props} />
    </form>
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
      value={answerButtons[answer].value}
      aria-keyshortcuts={answerButtons[answer].key}
      autofocus={answer === last}
      data-main={answer === last || undefined}
    >
      <svg viewBox="0 0 60 28" aria-hidden="true">
        <path d={answerButtons[answer].path} />
      </svg>
      {messages(lang).mineIs[answer]}
    </button>
  ));
}

/** A button for each number, for a child who cannot type yet. */
function NumberKeys({ scene: { table } }: ViewProps<Guess>) {
  return numbersUpTo(topOf(table.setup)).map((number) => (
    <button
      key={number}
      class="button main"
      type="submit"
      name="numero"
      value={number}
      disabled={statusOf(table.state, number) === "out"}
      autofocus={number === table.state.min}
      data-main={number === table.state.min || undefined}
    >
      {number}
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

/** It is there from the first question, disabled, so that its neighbours do not move when it wakes. */
export function UndoButton({ scene: { table }, urls, lang }: ViewProps<Guess>) {
  return (
    <form method="post" action={urls.action}>
      <Hidden fields={{ ...variablesOf(table), partida: urls.key }} />
      <button
        class="button undo"
        type="submit"
        name="accion"
        value="deshacer"
        aria-keyshortcuts="z"
        disabled={table.state.used === 0}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 3 3 9l6 6M3 9h12a6 6 0 0 1 0 12h-4" />
        </svg>
        {messages(lang).undo}
      </button>
    </form>
  );
}

/** It changes nothing, so the typed number travels in the page's address. */
export function WrongAnswerFinder({ scene: { table }, urls, lang }: ViewProps<Guess>) {
  const text = messages(lang);
  const typed = urls.query.match === `${table.match}` ? urls.query.numero : undefined;
  const number = typed === undefined ? undefined : readNumber(table, typed, lang);
  return (
    <form class="inline" method="get">
      <Hidden fields={{ partida: urls.key, match: table.match, paso: urls.query.paso, pizarra: urls.query.pizarra }} />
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
