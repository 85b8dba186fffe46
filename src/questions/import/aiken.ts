import { refuse } from "../../engine/result.ts";
import { isTooLong, tidy } from "../../sheets/row.ts";
import { makeChoice } from "./choice.ts";
import { parseKey, placeOfLetter } from "./key.ts";
import type { Reading } from "./problem.ts";

/** The space may be missing, except before a dash: "A.-5" could be 5 or -5. */
const OPTION = /^([A-Z])(?:[.)]-? |[.)](?!-))(.+)/i;
const ANSWER = /^(?:ANSWER|RESPUESTA) ?: ?(.*)/i;

interface Line {
  row: number;
  text: string;
}

/** Moodle's Aiken format: a question on one line, options from "A." or "A)" on, and "ANSWER: B". */
export function isAiken(text: string): boolean {
  // Either sign is enough, so that a file with the other one mistyped is told about that, and not about headers.
  return /^[ \t]*(?:ANSWER|RESPUESTA) ?:[ \t]*[A-Z][ \t]*$/im.test(text) || /^[ \t]*A[.)].*\n\s*B[.)]/im.test(text);
}

export function* readAiken(file: string): Generator<Reading> {
  let block: Line[] = [];
  for (const line of linesOf(file)) {
    const key = ANSWER.exec(line.text)?.[1];
    const [first] = block;
    const followsOptions = block.length > 1 && OPTION.test(block.at(-1)?.text ?? "");
    if (isTooLong(line.text.replace(OPTION, "$2"))) {
      yield refuse({ code: "sheet", problem: { code: "longCell", row: line.row } });
    }
    if (key !== undefined) {
      yield readBlock(block, { row: line.row, text: key });
      block = [];
    } else if (first && !OPTION.test(line.text)) {
      yield refuse({ code: followsOptions ? "noAnswerLine" : "strayLine", row: first.row });
      block = [line];
    } else block.push(line);
  }
  if (block[0]) yield refuse({ code: "noAnswerLine", row: block[0].row });
}

function* linesOf(file: string): Generator<Line> {
  for (const [index, line] of file.split("\n").entries()) {
    const text = line && tidy(line);
    if (text) yield { row: index + 1, text };
  }
}

function readBlock([question, ...lines]: Line[], key: Line): Reading {
  if (!question) return refuse({ code: "noQuestion", row: key.row });
  const misplaced = lines.find(({ text }, index) => placeOfLetter(text) !== index + 1);
  if (misplaced) return refuse({ code: "strayLine", row: misplaced.row });
  const options = lines.map(({ text }) => text.replace(OPTION, "$2"));
  const correct = parseKey({ key: key.text, options }, "letter");
  if (!correct.ok) return refuse({ code: correct.why, ...key });
  return makeChoice(question.row, question.text, options, correct.value);
}
