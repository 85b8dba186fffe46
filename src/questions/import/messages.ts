import { formatNumber } from "../../i18n/format.ts";
import { type Lang, regionalTranslations } from "../../i18n/language.ts";
import { explainSheet } from "../../sheets/messages.ts";
import { MAX_OPTIONS, MAX_QUESTIONS, type QuestionProblem } from "./problem.ts";

const messages = regionalTranslations(
  (lang) => ({
    row: (row: number) => `Fila ${row}`,
    empty: "El archivo no tiene preguntas.",
    tooMany: `Hay demasiadas preguntas: el límite es de ${formatNumber(lang, MAX_QUESTIONS)}.`,
    noHeader:
      "Faltan los encabezados. Añade arriba, en la primera hoja, una fila con «Pregunta» y «Respuesta», o con «Pregunta», «Correcta», «Incorrecta 1»…",
    unclearHeader:
      "los encabezados no están claros. Debe haber una sola «Pregunta», una sola «Correcta» y, si hay opciones, «Incorrecta 1», «Incorrecta 2»… o bien «Opción 1», «Opción 2»…",
    unknownHeader: (text: string) =>
      `no se entiende el encabezado «${text}». Si su columna tiene opciones, usa «Opción 1», «Opción 2»… o «Incorrecta 1», «Incorrecta 2»…; si no, llámala «Notas» o quítala.`,
    noQuestion: "falta la pregunta.",
    noAnswer: "falta la respuesta correcta.",
    optionCount: `la pregunta debe tener de 2 a ${MAX_OPTIONS} opciones.`,
    strayLine: "esta línea no encaja. La pregunta ocupa una sola línea, y le siguen «A. », «B. »… en orden.",
    noAnswerLine: "después de las opciones de esta pregunta falta una línea como «ANSWER: A».",
    unsureCell: (text: string) =>
      `no se puede saber cómo se veía «${text}» en tu hoja. Da formato de texto a la celda y escríbela de nuevo, sin superíndices ni subíndices, o copia las filas y pégalas.`,
    strayCell: (text: string) =>
      `«${text}» está en una columna sin encabezado. Ponle uno o, si es parte de otra celda, escribe esa celda entre comillas.`,
    repeatedOption: (text: string) => `la opción «${text}» está repetida.`,
    unknownKey: (text: string) => `la respuesta correcta, «${text}», no corresponde a ninguna opción.`,
    doubtfulKey: (text: string) =>
      `«${text}» no está entre las opciones, y no está claro que sea una posición. Corrige la fila o, si todas dan la posición, pon «Correcta (número)» en el encabezado.`,
    ambiguousKey: (text: string) =>
      `«${text}» puede ser el texto de una opción o la posición de otra. Acláralo en el encabezado: «Correcta (texto)», «Correcta (número)» o «Correcta (letra)».`,
  }),
  (lang) => ({
    row: (row) => `Row ${row}`,
    empty: "The file has no questions.",
    tooMany: `There are too many questions: the limit is ${formatNumber(lang, MAX_QUESTIONS)}.`,
    noHeader:
      'The headers are missing. At the top of the first sheet, add a row with "Question" and "Answer", or with "Question", "Correct", "Wrong 1"…',
    unclearHeader:
      'the headers are unclear. There must be one "Question", one "Correct" and, for options, either "Wrong 1", "Wrong 2"… or "Option 1", "Option 2"…',
    unknownHeader: (text) =>
      `the header "${text}" is not understood. If its column holds options, use "Option 1", "Option 2"… or "Wrong 1", "Wrong 2"…; if not, name it "Notes" or remove it.`,
    noQuestion: "the question is missing.",
    noAnswer: "the right answer is missing.",
    optionCount: `the question must have from 2 to ${MAX_OPTIONS} options.`,
    strayLine: 'this line does not fit. A question takes one line, followed by "A. ", "B. "… in order.',
    noAnswerLine: 'a line such as "ANSWER: A" is missing after this question\'s options.',
    unsureCell: (text) =>
      `there is no telling how "${text}" looked in your sheet. Format the cell as text and type it again, with no superscript or subscript, or copy the rows and paste them.`,
    strayCell: (text) =>
      `"${text}" is in a column with no header. Give it one or, if it is part of another cell, put that cell in quotation marks.`,
    repeatedOption: (text) => `the option "${text}" is repeated.`,
    unknownKey: (text) => `the right answer, "${text}", matches no option.`,
    doubtfulKey: (text) =>
      `"${text}" is not among the options, and it is not clear that it is a position. Mend the row or, if every row gives a position, put "Correct (number)" in the header.`,
    ambiguousKey: (text) =>
      `"${text}" could be the text of one option or the position of another. Say which in the header: "Correct (text)", "Correct (number)" or "Correct (letter)".`,
  }),
);

export function explainQuestions(problem: QuestionProblem, lang: Lang): string {
  const text = messages(lang);
  if (problem.code === "sheet") return explainSheet(problem.problem, lang);
  if (!("row" in problem)) return text[problem.code];
  return `${text.row(problem.row)}: ${"text" in problem ? text[problem.code](problem.text) : text[problem.code]}`;
}
