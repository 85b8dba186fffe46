// The results as rows of cells, for the two CSV files and for the workbook.
import type { Lang } from "../../i18n/language.ts";
import type { Question } from "../../questions/question.ts";
import type { CellContent, Worksheet } from "../../sheets/xlsx/write.ts";
import type { Answer } from "./answers.ts";
import { groupBy } from "./group-by.ts";
import { resultMessages } from "./messages.ts";
import { mistakesOf } from "./mistakes.ts";
import { type PupilResult, percentRight, type Results } from "./tally.ts";

export function pupilsCsv({ pupils }: Results, lang: Lang): CellContent[][] {
  return [resultMessages(lang).pupilColumns, ...pupils.map(pupilRow)];
}

export function questionsCsv({ questions }: Results, lang: Lang): CellContent[][] {
  const rows = questions
    .filter(({ answered }) => answered > 0)
    .map(({ question, solution, answers, wrong, answered }) => [
      wordingOf(question),
      solution,
      commonestWrongText(answers),
      wrong,
      answered,
    ]);
  return [resultMessages(lang).questionColumns, ...rows];
}

/** A sheet of pupils, one of questions, and one with every answer, in the order that each pupil gave them. */
export function worksheetsOf({ sheet, pupils, questions }: Results, lang: Lang): Worksheet[] {
  const text = resultMessages(lang);
  const pupilRows = pupils.map((pupil) => [...pupilRow(pupil), pupil.unanswered]);
  const questionRows = questions.map(({ number, question, solution, answers, wrong, answered, unanswered }) => {
    const commonest = mistakesOf(sheet, number, answers).find(({ accepted }) => !accepted);
    return [number + 1, wordingOf(question), solution, commonest?.given ?? "", wrong, answered, unanswered];
  });
  const answerRows = pupils
    .flatMap(({ answers }) => answers)
    .map(({ name, number, given, solution, mark }) => [
      name,
      number + 1,
      wordingOf(sheet.deck.questions[number]),
      given,
      solution,
      text.marks[mark],
      { right: 1, accepted: 1, wrong: 0, unanswered: "" }[mark],
    ]);
  return [
    { name: text.sheets.pupils, rows: [[...text.pupilColumns, text.marks.unanswered], ...pupilRows] },
    {
      name: text.sheets.questions,
      rows: [[text.number, ...text.questionColumns, text.marks.unanswered], ...questionRows],
    },
    { name: text.sheets.answers, rows: [text.answerColumns, ...answerRows] },
  ];
}

/** Questions such as "What time is it?" differ only in their pictures, so a picture's description goes in the cell too. */
function wordingOf(question: Question | undefined): string {
  const description = question?.image?.description;
  return description ? `${question.question} [${description}]` : (question?.question ?? "");
}

function pupilRow(pupil: PupilResult): CellContent[] {
  return [pupil.name, pupil.right, pupil.answered, percentRight(pupil) ?? ""];
}

/** Letter for letter, which is quick enough for every question at once. */
function commonestWrongText(answers: readonly Answer[]): string {
  const wrong = answers.filter(({ mark }) => mark === "wrong");
  const [commonest] = [...groupBy(wrong, ({ given }) => given).values()].sort((a, b) => b.length - a.length);
  return commonest?.[0].given ?? "";
}
