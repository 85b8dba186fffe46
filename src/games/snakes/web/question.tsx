// The open question of a match, as a form.
import type { Prompt } from "../../../questions/prompt.ts";
import { QuestionCard } from "../../../questions/question-card.tsx";
import { Hidden, TextField } from "../../../ui/fields.tsx";
import { tablePath, type ViewProps } from "../../../ui/match/view.ts";
import type { Snakes } from "../rules/rules.ts";
import type { Outcome } from "../rules/turn.ts";
import { messages } from "../text/messages.ts";
import { answeringSeat, outcomesOf, whoAnswers } from "../text/questions.ts";

/** While the step that marks it is animated, the card shows which answer was right. */
export function QuestionForm(props: ViewProps<Snakes> & { prompt: Prompt }) {
  const { scene, urls, lang, playing, refused, prompt } = props;
  const { table } = scene;
  const text = messages(lang);
  const seat = answeringSeat(scene);
  // While the player waits the form still quotes a ticket, an empty one, so that a press cannot answer the next question.
  const ticket = seat === undefined ? null : table.tickets[seat];
  const outcomes = playing ? outcomesOf(playing) : [];
  const own = outcomes.filter((outcome) => outcomes.length === 1 || scene.you.seats.includes(outcome.seat));
  const [solution] = outcomes;
  const mistakes = [...new Set(own.flatMap(mistakeIn))];
  const markOf = (option: string) =>
    solution?.solutions.includes(option) ? "right" : mistakes.includes(option) ? "wrong" : undefined;
  // Keyed by the player's own ticket, the form keeps what is being typed while others answer.
  return (
    <form
      key={ticket ?? "waiting"}
      class={`seat-${seat ?? table.state.turn}${solution ? " marked" : ""}`}
      method="post"
      action={urls.action}
    >
      <Hidden fields={{ ticket }} />
      <QuestionCard
        prompt={{ ...prompt, language: table.setup.language }}
        pictureUrl={(hash) => tablePath(props, `/imagen/${hash}`, { match: table.match })}
        caption={whoAnswers(scene, lang)}
        play={ticket ? "answering" : "waiting"}
        markOf={markOf}
      >
        {!prompt.options && ticket && !solution && (
          <>
            <TextField name="texto" label={text.yourAnswer} error={refused?.message} main />
            <button class="button main" type="submit">
              {text.reply}
            </button>
          </>
        )}
        {!prompt.options &&
          mistakes.map((given) => (
            <p key={given} class="button wrong" dir="auto">
              {given}
            </p>
          ))}
        {!prompt.options && solution && (
          <p class="button right" dir="auto">
            {solution.solutions}
          </p>
        )}
        {solution?.explanation && (
          <p class="written" dir="auto">
            {solution.explanation}
          </p>
        )}
      </QuestionCard>
    </form>
  );
}

function mistakeIn(outcome: Outcome): string[] {
  return outcome.type === "answer" && !outcome.right && outcome.given ? [outcome.given] : [];
}
