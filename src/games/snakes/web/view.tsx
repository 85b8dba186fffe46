import { useMemo } from "preact/hooks";
import { ok, refuse } from "../../../engine/result.ts";
import { lengthClasses } from "../../../questions/question-card.tsx";
import { mayMove, nameOf } from "../../../tables/model/table.ts";
import { Die } from "../../../ui/die.tsx";
import { Hidden } from "../../../ui/fields.tsx";
import { Folds, News, RematchButton } from "../../../ui/match/components.tsx";
import { matchMessages } from "../../../ui/match/messages.ts";
import { OddsFold } from "../../../ui/match/odds.tsx";
import { Outcome } from "../../../ui/match/outcome.tsx";
import type { Sound, View, ViewProps } from "../../../ui/match/view.ts";
import { span } from "../board/board.ts";
import { animationOf, durationOf, lastDice } from "../drawing/animation.ts";
import { Canvas, Drawing } from "../drawing/board.tsx";
import { Picture } from "../drawing/picture.tsx";
import { PlayerIcon } from "../drawing/token.tsx";
import type { Snakes } from "../rules/rules.ts";
import { isRight } from "../rules/turn.ts";
import { messages } from "../text/messages.ts";
import { narration } from "../text/narration.ts";
import { outcomesOf } from "../text/questions.ts";
import { Odds } from "./odds.tsx";
import { SETUP } from "./paths.ts";
import { QuestionForm } from "./question.tsx";
import { BoardFold, TokenFold } from "./table-folds.tsx";
import { Tokens } from "./tokens.tsx";

function Match(props: ViewProps<Snakes>) {
  const { scene, lang, playing } = props;
  const { table } = scene;
  const { board, missed, ask } = table.setup;
  const { question } = table.state;
  const text = messages(lang);
  const drawing = useMemo(() => <Drawing board={board} />, [board]);
  return (
    <div class={question && !table.winners ? `snakes-game asking ${lengthClasses(question)}` : "snakes-game"}>
      <Canvas
        squares={board.squares}
        startLine={board.rules.start === 0 ? text.startLine : undefined}
        label={text.board(board.squares)}
      >
        {drawing}
        <Tokens table={table} playing={playing} />
      </Canvas>
      <div class="side">
        <Players {...props} />
        {table.winners && <Ending {...props} />}
        {!table.winners && !question && <RollButton {...props} />}
        {!table.winners && question && <QuestionForm {...props} prompt={question} />}
        <News {...props} narrator={narration} hint={text.hint(board.squares)} />
        {board.name && <p class="hint">{board.name}</p>}
        {missed && <p class="hint">{text.missed(missed.wanted, missed.found)}</p>}
        <Folds {...props} narrator={narration}>
          {!ask && !props.urls.replay && (
            <OddsFold lang={lang}>
              <Odds {...props} />
            </OddsFold>
          )}
          <TokenFold {...props} />
          <BoardFold {...props} />
        </Folds>
      </div>
    </div>
  );
}

function Players({ scene: { table, you }, lang }: ViewProps<Snakes>) {
  const alone = you.seats.length === 1 && (table.shared || table.managed);
  return (
    <ol class="players">
      {table.players.map(({ name, kind }, seat) => (
        <li
          key={seat}
          class={`seat-${seat}`}
          aria-current={(table.winners ? seat === table.state.turn : table.tickets[seat] !== null) || undefined}
        >
          <PlayerIcon table={table} seat={seat} />
          <span class="who">
            <span class={`name ${kind}`}>{name}</span>
            {alone && you.seats.includes(seat) && <span class="you">{` (${matchMessages(lang).you})`}</span>}
          </span>
          <strong>{table.state.positions[seat]}</strong>
        </li>
      ))}
    </ol>
  );
}

/** Out of turn the button stays in reach, since a press also finishes an animation. */
function RollButton({ scene, urls, lang, playing }: ViewProps<Snakes>) {
  const { table, steps } = scene;
  const { turn } = table.state;
  const text = messages(lang);
  const mine = mayMove(scene, turn);
  const dice = lastDice(playing ? [playing] : steps) ?? span(1, table.setup.board.rules.dice).map((die) => 4 + die);
  const open = table.seats[turn]?.kind === "open";
  return (
    <form method="post" action={urls.action}>
      <Hidden fields={{ ticket: table.tickets[turn] }} />
      <button
        class={`button main roll seat-${turn}`}
        type="submit"
        name="accion"
        value="tirar"
        aria-disabled={!mine}
        autofocus={mine}
        data-main
      >
        <span class="rolled" key={playing?.version}>
          {dice.map((face, die) => (
            <Die key={die} face={face} tumbling={Boolean(playing)} />
          ))}
        </span>
        <span aria-live="polite" aria-atomic="true">
          <small>{text.turn(nameOf(table, turn))}</small>{" "}
          {mine ? text.roll : open ? text.openSeat : scene.you.seats.length > 0 && text.wait}
        </span>
        <PlayerIcon table={table} seat={turn} />
        {mine && !playing && <span class="finger" aria-hidden="true" />}
      </button>
    </form>
  );
}

function Ending(props: ViewProps<Snakes>) {
  const { scene, lang } = props;
  const text = messages(lang);
  return (
    <div class="ending">
      <Outcome {...props} token={(seat) => <PlayerIcon table={scene.table} seat={seat} />}>
        {narration.describe(scene.table, lang)}
      </Outcome>
      <div class="actions">
        <RematchButton {...props} accion="revancha">
          <Picture of="again" />
          {text.rematch}
        </RematchButton>
        {!scene.table.managed && (
          <a class="button" href={SETUP}>
            {text.newGame}
          </a>
        )}
      </div>
    </div>
  );
}

const legSounds = { hop: "hop", swap: "point", ladder: "up", snake: "down" } as const;

export const view: View<Snakes> = {
  narrator: narration,
  hasBot: true,
  Match,

  read({ accion, opcion, texto, ticket }, table, lang) {
    if (texto?.trim() === "") return refuse(messages(lang).typeAnswer);
    if (opcion ?? texto) {
      const reply = opcion ? { option: Number(opcion) } : { text: texto };
      // In a round several seats may answer, and the ticket says which this is.
      const seat = ticket && table.tickets.includes(ticket) ? table.tickets.indexOf(ticket) : table.state.turn;
      return ok({ type: "move", seat, move: { type: "answer", ...reply }, ticket });
    }
    if (accion === "revancha") return ok({ type: "rematch" });
    if (accion !== "tirar") return refuse(null);
    // Quick presses roll one after another, but never past a question.
    return ok({ type: "move", seat: table.state.turn, move: { type: "roll" }, ticket: table.setup.ask && ticket });
  },

  duration: durationOf,

  sounds(step) {
    const sounds = animationOf(step).map(({ kind, begins }): [Sound, number] => [legSounds[kind], begins]);
    const outcomes = outcomesOf(step);
    if (outcomes.length > 0) return [[outcomes.some(isRight) ? "point" : "down", 0], ...sounds];
    return step.move.type === "roll" ? [["roll", 0], ...sounds] : [];
  },
};
