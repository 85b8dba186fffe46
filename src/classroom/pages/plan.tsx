// The preview of a class's questions, beside the form that plans its matches.

import * as v from "valibot";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { LessonGame, LessonPlan, LessonSize } from "../../games/lesson.ts";
import type { AppContext } from "../../http/context.ts";
import type { Lang } from "../../i18n/language.ts";
import type { Deck } from "../../questions/deck.ts";
import type { Question } from "../../questions/question.ts";
import { Choice } from "../../ui/fields.tsx";
import { type Errors, errorsOf, oneOf, parseFields } from "../../ui/form-schema.ts";
import type { Fields } from "../../ui/match/view.ts";
import { teacherPath } from "./access.ts";
import { teacherMessages } from "./teacher-messages.ts";

const LENGTHS = [10, 15, 20, 30];
const GROUP_SIZES = [2, 3, 4];
const PER_PAGE = 100;

const defaultFields: Fields = { minutos: "20", grupo: "4" };

export function fieldsOfPlan(game: LessonGame, plan: LessonPlan | null): Fields {
  const size = plan ? { minutos: `${plan.wanted}`, grupo: `${plan.groupSize}` } : defaultFields;
  return { ...game.fieldsOf(plan), ...size };
}

const sizeSchema = v.object({ minutos: oneOf(LENGTHS), grupo: oneOf(GROUP_SIZES) });

export function readPlanForm(
  game: LessonGame,
  fields: Fields,
  lang: Lang,
): Result<{ size: LessonSize; choices: unknown }, Errors> {
  const size = parseFields(sizeSchema, { ...defaultFields, ...fields }, lang);
  const choices = game.read(fields, lang);
  if (!size.ok || !choices.ok) return refuse(errorsOf(size, choices));
  return ok({ size: { minutes: size.value.minutos, groupSize: size.value.grupo }, choices: choices.value });
}

interface PlanProps {
  c: AppContext;
  code: string;
}

export function PlanForm({
  c,
  code,
  game,
  fields,
  errors = {},
}: PlanProps & { game: LessonGame; fields: Fields; errors?: Errors }) {
  const { lang } = c.var;
  const text = teacherMessages(lang);
  const numbers = (values: number[]) => values.map((value) => [value, value] as const);
  return (
    <form class="card" method="post" action={teacherPath(code, c.req.query("clave"), "/abrir")}>
      <h2>{text.plan}</h2>
      <Choice
        name="minutos"
        legend={text.minutes}
        options={numbers(LENGTHS)}
        value={fields.minutos}
        error={errors.minutos}
      />
      <Choice
        name="grupo"
        legend={text.groupSize}
        options={numbers(GROUP_SIZES)}
        value={fields.grupo}
        error={errors.grupo}
      />
      <game.Form lang={lang} fields={fields} errors={errors} />
      <button class="button main wide" type="submit">
        {text.openClass}
      </button>
      <button class="button" type="submit" name="mesa" value="si">
        {text.oneTable}
      </button>
    </form>
  );
}

export function Preview({ c, code, deck }: PlanProps & { deck: Deck }) {
  const { lang } = c.var;
  const text = teacherMessages(lang);
  const from = Math.min(deck.size - 1, Number(/^\d{1,4}$/.exec(c.req.query("desde") ?? "") ?? 0));
  const pathTo = (desde: number) => teacherPath(code, c.req.query("clave"), "", { desde });
  return (
    <section class="card">
      <h2>{text.questions(deck.size)}</h2>
      <ol class="preview" start={from + 1}>
        {Object.values(deck.questions)
          .slice(from, from + PER_PAGE)
          .map((question, index) => question && <Previewed key={index} question={question} lang={lang} />)}
      </ol>
      <div class="actions">
        {from > 0 && <a href={pathTo(Math.max(0, from - PER_PAGE))}>{text.earlier}</a>}
        {from + PER_PAGE < deck.size && <a href={pathTo(from + PER_PAGE)}>{text.later}</a>}
      </div>
    </section>
  );
}

function Previewed({ question, lang }: { question: Question; lang: Lang }) {
  const text = teacherMessages(lang);
  const typed = "answer" in question;
  const { options, correct } = typed ? { options: [question.answer], correct: [0] } : question;
  return (
    <li>
      {question.question}
      <ul>
        {options.map((option, index) =>
          correct.includes(index) ? (
            <li key={option} class="correct">
              ✓ {option}{" "}
              <span class={typed ? undefined : "unseen"}>({typed ? text.typedAnswer : text.rightAnswer})</span>
            </li>
          ) : (
            <li key={option}>{option}</li>
          ),
        )}
      </ul>
    </li>
  );
}
