// A numbered list with lettered options, as typed in Word or written by a chatbot.
import type { Language } from "../../../i18n/language.ts";
import { isTooLong } from "../../../sheets/row.ts";
import { MAX_QUESTIONS, MAX_TITLE } from "../../question.ts";
import { type Imported, refused } from "../imported.ts";
import { collect } from "../reading.ts";
import { applyAnswerKey } from "./answer-key.ts";
import { splitOptions } from "./lettered.ts";
import { type Line, linesOf } from "./lines.ts";
import { addLine } from "./list-grouping.ts";
import { type Item, isPlainText, readItem } from "./list-item.ts";
import { type ListLine, parseLine } from "./list-line.ts";

/** Far more than a question has, so that a long text which is no list is given up on early. */
const MAX_LINES = 30 * MAX_QUESTIONS;
const LINES_LOOKED_AT = 300;
/** Room for what starts a line, such as "Respuesta correcta: ". */
const LABEL_LENGTH = 20;

/** Whether there is an option B right after an option A, or a line that gives an answer. */
export function isList(lines: string[]): boolean {
  const parsed = lines
    .slice(0, LINES_LOOKED_AT)
    .filter((line) => !isTooLong(line))
    .map(parseLine);
  const placeAt = (index: number) => (parsed[index]?.kind === "option" ? parsed[index].place : 0);
  return parsed.some(
    (line, index) =>
      (placeAt(index) === 1 && (placeAt(index + 1) === 2 || splitOptions(`a) ${line.text}`))) ||
      (index > 0 && line.kind === "answer") ||
      (line.kind === "numbered" && splitOptions(line.text)),
  );
}

export function importList(file: string, language: Language): Imported {
  const items: Item[] = [];
  const answerKey: Line[] = [];
  let [inKey, count] = [false, 0];
  for (const line of linesOf(file)) {
    if (items.length > 2 * MAX_QUESTIONS || ++count > MAX_LINES) return refused({ code: "tooMany" });
    // The patterns are not run on a line that is too long for any question.
    const isLong = isTooLong(line.text.slice(LABEL_LENGTH));
    const parsed: ListLine = isLong ? { kind: "text", text: line.text } : parseLine(line.text);
    if (parsed.kind === "answerKey" && items.some((item) => item.number !== undefined)) {
      inKey = true;
      answerKey.push({ ...line, text: parsed.text });
    } else if (inKey) answerKey.push(line);
    else addLine(items, line, parsed);
    const item = items.at(-1);
    if (item && !inKey && isTooLong(parsed.text)) item.problem = { code: "longLine", row: line.row };
  }
  const unused = applyAnswerKey(items, answerKey);

  const [first] = items;
  const title = first && isPlainText(first) && items.length > 1 ? first.stem[0] : undefined;
  if (title !== undefined) first?.stem.shift();
  const readings = items
    .filter((item) => !isPlainText(item) || item.stem.length > 0)
    .map((item) => (isPlainText(item) ? skipped(item.row, item.stem.join(" ")) : readItem(item, language)));
  const imported = collect([...readings, ...unused.map(({ row, text }) => skipped(row, text))]);
  return { ...imported, about: { title: title?.slice(0, MAX_TITLE) } };
}

function skipped(row: number, text: string) {
  return { row, warnings: [{ code: "skippedText" as const, row, text }] };
}
