// The open question of a match, as a form and in words.
import { AnswerBox } from "../../../../questions/cards/answer-box.tsx";
import { ReadAloud, spokenText } from "../../../../questions/cards/read-aloud.tsx";
import type { Prompt } from "../../../../questions/prompt.ts";
import { QuestionCard } from "../../../../questions/question-card.tsx";
import { Hidden } from "../../../../ui/fields.tsx";
import { tablePath, type ViewProps } from "../../../../ui/match/view.ts";
import type { Snakes } from "../../rules/rules.ts";
import type { Outcome } from "../../rules/turn.ts";
import { messages } from "../../text/messages.ts";
import { answeringSeat, outcomesOf, whoAnswers } from "../../text/questions.ts";

/** Gives the addresses of a table's pictures. */
export function pictureUrlAt(props: ViewProps<Snakes>): (hash: string) => string {
  return (hash) => tablePath(props, `/imagen/${hash}`, { match: props.scene.table.match });
}

/** What a card needs to show a table's question. */
export function cardProps(props: ViewProps<Snakes>, prompt: Prompt) {
  return { prompt: { ...prompt, language: props.scene.table.setup.language }, pictureUrl: pictureUrlAt(props) };
}

/** While the step that marks it is animated, the card shows which answer was right. */
export function QuestionForm(props: ViewProps<Snakes> & { prompt: Prompt }) {
  const { scene, urls, lang, playing, refused } = props;
  const { table } = scene;
  const text = messages(lang);
  const { prompt, pictureUrl } = cardProps(props, props.prompt);
  const seat = answeringSeat(scene);
  // While the player waits the form still quotes a ticket, an empty one, so that a press cannot answer the next question.
  const ticket = seat === undefined ? null : table.tickets[seat];
  const [outcome] = playing ? outcomesOf(playing) : [];
  const mistake = outcome && mistakeIn(outcome);
  const markOf = (option: string) =>
    outcome?.solutions.includes(option) ? "right" : option === mistake ? "wrong" : undefined;
  // Keyed by the player's own ticket, the form keeps what is being typed while others answer.
  return (
    <form
      key={ticket ?? "waiting"}
      class={`answering seat-${seat ?? table.state.turn}${outcome ? " marked" : ""}`}
      method="post"
      action={urls.action}
    >
      <Hidden fields={{ ticket }} />
      <QuestionCard
        prompt={prompt}
        pictureUrl={pictureUrl}
        caption={whoAnswers(scene, lang)}
        play={ticket ? "answering" : "waiting"}
        markOf={markOf}
      >
        {!prompt.options && ticket && !outcome && (
          <AnswerBox
            lang={lang}
            label={text.yourAnswer}
            send={text.reply}
            numeric={prompt.numeric}
            error={refused?.message}
          />
        )}
        {!prompt.options && mistake && (
          <p class="button wrong" dir="auto">
            {mistake}
          </p>
        )}
        {!prompt.options && outcome && (
          <p class="button right" dir="auto">
            {outcome.solutions}
          </p>
        )}
        <ReadAloud prompt={prompt} lang={lang} automatic={Boolean(ticket && table.readAloud)} />
      </QuestionCard>
    </form>
  );
}

function mistakeIn(outcome: Outcome): string | undefined {
  return outcome.type === "answer" && !outcome.right ? outcome.given : undefined;
}

/** A live region, which must be in the page before its first news. It tells each question to whoever must answer it. */
export function QuestionAnnouncement({ scene, lang, prompt }: ViewProps<Snakes> & { prompt?: Prompt }) {
  const seat = answeringSeat(scene);
  return (
    <div class="unseen" aria-live="polite">
      {prompt && seat !== undefined && (
        <p key={scene.table.tickets[seat]}>
          {whoAnswers(scene, lang)} <span lang={scene.table.setup.language}>{spokenText(prompt)}</span>
        </p>
      )}
    </div>
  );
}
