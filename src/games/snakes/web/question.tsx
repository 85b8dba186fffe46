import type { Prompt } from "../../../questions/deck.ts";
import { mayMove, nameOf } from "../../../tables/model/table.ts";
import { Hidden, TextField } from "../../../ui/fields.tsx";
import type { ViewProps } from "../../../ui/match/view.ts";
import type { Snakes } from "../rules/rules.ts";
import { LETTERS, messages } from "../text/messages.ts";
import { whyAsked } from "../text/narration.ts";

/** Past this many characters, a question and its options come before the board and in smaller type. */
const LONG = 220;
/** Options no longer than this stand two abreast. */
const BRIEF = 12;

/** The classes by which the whole game, board included, makes room for a question. */
export function layoutClasses({ text, options }: Prompt): string {
  const long = [text, ...(options ?? [])].join().length > LONG;
  const brief = options?.every(({ length }) => length <= BRIEF);
  return `asking${long ? " long" : ""}${brief ? " brief" : ""}`;
}

/** The question of the moment. While its answer is animated, the options show which was right. */
export function QuestionCard({ scene, urls, lang, playing, refused, prompt }: ViewProps<Snakes> & { prompt: Prompt }) {
  const { table } = scene;
  const { turn } = table.state;
  const text = messages(lang);
  const mine = mayMove(scene, turn);
  const verdict = playing?.events.find((event) => event.type === "answer");
  const markOf = (option: string) =>
    verdict?.solutions.includes(option) ? "right" : verdict?.given === option ? "wrong" : "";
  return (
    <form class={`card question seat-${turn}${verdict ? " marked" : ""}`} method="post" action={urls.action}>
      <Hidden fields={{ ticket: table.tickets[turn] }} />
      <h2 tabindex={-1} data-main={Boolean(prompt.options) || !mine || undefined} autofocus={Boolean(prompt.options)}>
        <small>
          {text.turn(nameOf(table, turn))}. {whyAsked(table, lang)}
        </small>{" "}
        {prompt.text}
      </h2>
      {prompt.options?.map((option, index) => (
        <button
          key={index}
          class={`button ${markOf(option)}`}
          type="submit"
          name="opcion"
          value={index}
          aria-disabled={!mine}
          aria-keyshortcuts={LETTERS[index]}
        >
          <b>{LETTERS.charAt(index).toUpperCase()}</b> {option}
        </button>
      ))}
      {!prompt.options && mine && !verdict && (
        <>
          <TextField name="texto" label={text.yourAnswer} error={refused?.message} main />
          <button class="button main" type="submit">
            {text.reply}
          </button>
        </>
      )}
      {!prompt.options && verdict && !verdict.right && <p class="button wrong">{verdict.given}</p>}
      {!prompt.options && verdict && <p class="button right">{verdict.solutions}</p>}
    </form>
  );
}
