import { isTooLong } from "../sheets/row.ts";
import { type Notation, placeOfLetter } from "./key.ts";

/** The column of each part of a question. A layout has wrong answers, or options, or neither. */
export interface Layout {
  question: number;
  right: number;
  wrong: number[];
  options: number[];
  /** How the right options are given, if the header says so. */
  notation: Notation | undefined;
}

const NOUN = "(?:respuestas?|opcion(?:es)?|alternativas?|answers?|options?|choices?)";
const FORM = "(?:numero|letra|texto|number|letter|text)";
const QUESTION = /^(?:preguntas?|enunciados?|questions?|question text|texto de la pregunta)$/;
const RIGHT = new RegExp(
  `^(?:(?:${NOUN} |${FORM} )?correct[ao]s?|(?:correct|right)(?: ${NOUN}| ${FORM})?|respuestas?|answers?|solucion|solution|clave|(?:answer )?key)$`,
);
const WRONG = new RegExp(
  `^(?:${NOUN} )?(?:incorrect[ao]?|falsa|erronea|distractor(?:es)?|wrong)s?(?: ${NOUN})?(?: ?\\d+| [a-z])?$`,
);
const OPTION = new RegExp(`^(?:${NOUN} ?(\\d+)|${NOUN} ([a-z])|([1-9])|([a-h]))$`);

/** A header names the question and something that answers it; a title above it does not. */
export function isHeader(cells: string[]): boolean {
  const names = cells.map(nameOf);
  const answers = (name: string) => RIGHT.test(name) || OPTION.test(name);
  return names.some((name) => QUESTION.test(name)) && names.some(answers);
}

/** Nothing, if the headers fit no layout or more than one. */
export function parseHeader(cells: string[]): Layout | undefined {
  const names = cells.map(nameOf);
  const columns = (pattern: RegExp) => names.flatMap((name, column) => (pattern.test(name) ? [column] : []));
  const place = (column: number) => placeOf(names[column] ?? "");
  const [question, ...otherQuestions] = columns(QUESTION);
  const [right, ...otherRights] = columns(RIGHT);
  const wrong = columns(WRONG);
  const options = columns(OPTION).sort((a, b) => place(a) - place(b));

  if (question === undefined || right === undefined || otherQuestions.length + otherRights.length > 0) return;
  if (wrong.length > 0 && options.length > 0) return;
  if (options.some((column, index) => place(column) !== index + 1)) return;
  return { question, right, wrong, options, notation: notationOf(fold(cells[right] ?? "")) };
}

function fold(cell: string): string {
  return cell.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A header without its remarks: Kahoot's "Answer 1 - max 75 characters" is "answer 1". */
function nameOf(cell: string): string {
  if (isTooLong(cell)) return "";
  return fold(cell.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "))
    .replace(/\(.*?\)| [-–] \D.*/g, "")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

function placeOf(optionName: string): number {
  const label = OPTION.exec(optionName)?.slice(1).find(Boolean) ?? "";
  return Number(label) || placeOfLetter(label);
}

function notationOf(header: string): Notation | undefined {
  // "Choose at least one" is Kahoot's header, and Kahoot goes by number.
  if (/numero|number|choose at least one/.test(header)) return /letra|letter|text/.test(header) ? undefined : "number";
  if (/letra|letter/.test(header)) return /text/.test(header) ? undefined : "letter";
  return /text/.test(header) ? "text" : undefined;
}
