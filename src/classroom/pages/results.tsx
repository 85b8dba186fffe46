import type { Lang } from "../../i18n/language.ts";
import type { Results } from "../model/results.ts";
import { teacherMessages } from "./teacher-messages.ts";

type Rows = (string | number)[][];

const MOST_MISSED = 15;

/** The two tables of results, each under its headers, for the page and for the exports alike. */
export function sheetsOf({ pupils, questions }: Results, lang: Lang): { alumnos: Rows; preguntas: Rows } {
  const text = teacherMessages(lang);
  return {
    alumnos: [
      text.pupilColumns,
      ...pupils.map(({ name, right, answered }) => [
        name,
        right,
        answered,
        answered > 0 ? Math.round((100 * right) / answered) : "",
      ]),
    ],
    preguntas: [
      text.questionColumns,
      ...questions.map(({ question, solution, mistake, right, answered }) => [
        question,
        solution,
        mistake,
        answered - right,
        answered,
      ]),
    ],
  };
}

export function ResultCards({ results, lang, pathTo }: { results: Results; lang: Lang; pathTo(page: string): string }) {
  const text = teacherMessages(lang);
  if (results.questions.length === 0) return <p class="card">{text.noAnswers}</p>;
  const missed = results.questions.filter(({ right, answered }) => right < answered).slice(0, MOST_MISSED);
  const { alumnos, preguntas } = sheetsOf({ ...results, questions: missed }, lang);
  return (
    <>
      <section class="card" aria-labelledby="missed">
        <h2 id="missed">{text.missed}</h2>
        {missed.length > 0 ? <Sheet rows={preguntas} /> : <p>{text.noneMissed}</p>}
        <a href={pathTo("/preguntas.csv")}>{text.exportQuestions}</a>
      </section>
      <section class="card" aria-labelledby="scores">
        <h2 id="scores">{text.scores}</h2>
        <Sheet rows={alumnos} />
        <a href={pathTo("/alumnos.csv")}>{text.exportPupils}</a>
      </section>
    </>
  );
}

function Sheet({ rows: [headers = [], ...rows] }: { rows: Rows }) {
  return (
    <table class="sheet">
      <thead>
        <tr>
          {headers.map((header) => (
            <th key={header} scope="col">
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
