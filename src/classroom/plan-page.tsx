// The preview of a class's questions, beside the form that plans its matches.
import { standardRules } from "../games/snakes/board/board.ts";
import { askModes } from "../games/snakes/plan.ts";
import type { Deck } from "../games/snakes/quiz.ts";
import { makeRuleFields, parseRuleFields, RuleFields } from "../games/snakes/rule-fields.tsx";
import type { Lang } from "../i18n/language.ts";
import type { Question } from "../questions/question.ts";
import { Choice } from "../web/fields.tsx";
import type { Web } from "../web/site.ts";
import type { Fields } from "../web/view.ts";
import { teacherPath } from "./access.ts";
import type { Plan } from "./class.ts";
import type { Wishes } from "./length.ts";
import { teacherMessages } from "./teacher-messages.ts";

const LENGTHS = [10, 15, 20, 30];
const GROUP_SIZES = [2, 3, 4];
const PER_PAGE = 100;

/** One die keeps the board small enough for a phone. Waiting for an exact roll is dull when each must be earned. */
const defaultFields: Fields = {
  ...makeRuleFields({ squares: 100, rules: { ...standardRules, dice: 1, finish: "pass" } }),
  minutos: "20",
  grupo: "4",
  preguntar: "turn",
};

export function fieldsOfPlan(plan: Plan | null): Fields {
  if (!plan) return defaultFields;
  return { ...makeRuleFields(plan.board), minutos: `${plan.wanted}`, grupo: `${plan.groupSize}`, preguntar: plan.ask };
}

export function readWishes(given: Fields): Wishes {
  const fields = { ...defaultFields, ...given };
  const ruled = parseRuleFields(fields, "en");
  return {
    minutes: LENGTHS.find((length) => `${length}` === fields.minutos) ?? 20,
    groupSize: GROUP_SIZES.find((size) => `${size}` === fields.grupo) ?? 4,
    ask: askModes.find((mode) => mode === fields.preguntar) ?? "turn",
    rules: ruled.ok ? ruled.value.rules : standardRules,
  };
}

interface PlanProps {
  c: Web;
  code: string;
}

export function PlanForm({ c, code, fields, error }: PlanProps & { fields: Fields; error?: string }) {
  const { lang } = c.var;
  const text = teacherMessages[lang];
  const numbers = (values: number[]) => values.map((value) => [value, value] as const);
  return (
    <form class="card" method="post" action={teacherPath(code, c.req.query("clave"), "/abrir")}>
      <h2>{text.plan}</h2>
      <Choice name="minutos" legend={text.minutes} options={numbers(LENGTHS)} value={fields.minutos} />
      <Choice name="grupo" legend={text.groupSize} options={numbers(GROUP_SIZES)} value={fields.grupo} />
      <Choice
        name="preguntar"
        legend={text.ask}
        options={Object.entries(text.asks)}
        value={fields.preguntar}
        error={error}
      />
      <details open={Boolean(error)}>
        <summary>{text.houseRules}</summary>
        <RuleFields lang={lang} fields={fields} sized={false} />
      </details>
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
  const text = teacherMessages[lang];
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
  const text = teacherMessages[lang];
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
