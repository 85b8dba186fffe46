// One question of a list: which of its options is right, by its answer line or by a mark.
import type { Language } from "../../../i18n/language.ts";
import { parseKey } from "../key.ts";
import type { QuestionProblem } from "../problem.ts";
import { explained, type Reading, trueOrFalse } from "../reading.ts";
import { splitOptions } from "./lettered.ts";
import { type Marker, type OptionLine, parseOption } from "./list-line.ts";

/** The lines of one question, or of some text between questions. */
export interface Item {
  row: number;
  number?: number;
  isHeading?: boolean;
  stem: string[];
  /** How many numbered statements the stem holds. */
  statements?: number;
  options: OptionLine[];
  answer?: { row: number; text: string };
  explanation: string[];
  problem?: QuestionProblem;
}

const MARKERS: Marker[] = ["tick", "star", "bullet", "bold"];
const MARKDOWN_PICTURE = /!\[[^\]]{0,200}\]\(([^\s)]+)/;

/** Text with no number, options or answer: a title, instructions or a farewell. */
export function isPlainText({ number, options, answer, problem, stem }: Item): boolean {
  return number === undefined && options.length === 0 && !answer && !problem && !splitOptions(stem.join("\n"));
}

export function readItem(item: Item, language: Language): Reading {
  const reading = readAnswers(withInlineOptions(item), language);
  const question = reading.question && explained(reading.question, item.explanation.join("\n").trim());
  const link = MARKDOWN_PICTURE.exec(item.stem.join(" "))?.[1];
  const warnings = link ? [{ code: "linkedPicture" as const, row: item.row, text: link }] : [];
  return { row: item.row, question, problem: item.problem ?? reading.problem, warnings };
}

function withInlineOptions(item: Item): Item {
  const inline = item.options.length === 0 && splitOptions(item.stem.join("\n"));
  if (!inline) return item;
  const options = inline.options.flatMap((text) => parseOption(`a) ${text}`) ?? []);
  return { ...item, stem: [inline.question], options };
}

function readAnswers({ row, stem, options: lines, answer }: Item, language: Language): Omit<Reading, "row"> {
  const question = stem.join("\n");
  if (lines.length === 0) {
    if (!answer) return { question: { question, answer: "" }, problem: { code: "noOptionsOrAnswer", row } };
    // Markdown puts code between backquotes and italics between underscores, which no pupil would type.
    const text = answer.text.replace(/^_([^_]+)_$/, "$1").replace(/^`([^`]+)`$/, "$1");
    const truth = /^(?:(verdadero|cierto|true)|falso|false)\.?$/i.exec(text);
    if (truth) return { question: trueOrFalse(question, truth[1] !== undefined, language) };
    // "b) Ebro" or "B" is the key of options that were not found, and no answer to type.
    const isKey = question !== "" && /^[a-f](?:[.)]?$|\) )/i.test(text);
    return { question: { question, answer: text }, problem: isKey ? { code: "optionCount", row } : undefined };
  }

  const { mark, marked } = markedOptions(lines);
  const keyed = answer && readKey(answer.text, lines);
  // A star is part of the text, as in "int *", unless it agrees with the answer line and the options differ without it.
  const starMarks =
    mark === "star" &&
    (!answer || (keyed?.join() === marked.join() && new Set(lines.map(({ text }) => text)).size === lines.length));
  const options = lines.map(({ text, literal }) => (starMarks ? text : literal));
  const read = { question, options, correct: keyed ?? marked };

  if (!answer) return { question: read, problem: mark ? undefined : { code: "noAnswerLine", row } };
  if (!keyed) return { question: read, problem: { code: "unknownKey", ...answer } };
  const disagrees = keyed.length === 0 || (mark === "tick" && keyed.join() !== marked.join());
  return { question: read, problem: disagrees ? { code: "twoAnswers", row: answer.row } : undefined };
}

/** Which options are pointed out as right, and how. A mark that every option has marks none. */
function markedOptions(lines: OptionLine[]): { mark?: Marker; marked: number[] } {
  for (const mark of MARKERS) {
    const marked = lines.flatMap(({ marks }, index) => (marks.includes(mark) ? [index] : []));
    if (marked.length > 0 && marked.length < lines.length) return { mark, marked };
  }
  return { marked: [] };
}

/** Reads "b", "la B", "a y c", "Ebro" and "b) Ebro". It gives no option if the letter and the text name different ones. */
function readKey(line: string, optionLines: OptionLine[]): number[] | undefined {
  const options = optionLines.map(({ text }) => text);
  const parse = (key: string, notation: "letter" | "text") => {
    const read = parseKey({ key, options }, notation);
    return read.ok ? read.value : undefined;
  };
  const byText = (text: string) =>
    parse(text, "text") ?? parse(text.replace(/\.$/, ""), "text") ?? parse(`${text}.`, "text");
  const key = line.replace(/^(?:(?:la|the) )?(?:(?:opci[oó]n|letra|option) )?\(?(?=[a-z]\b)/i, "");
  const whole = parse(key.replace(/\)\.$/, ")"), "letter") ?? byText(line);
  if (whole) return whole;

  const [, letter = "", rest = ""] = /^([a-z])(?:[.):,]+ ?| [-–—] | (?=\())\(?(.+?)\)?$/i.exec(key) ?? [];
  const lettered = parse(letter, "letter");
  const worded = byText(rest) ?? byText(`${rest})`);
  // "a) Tajo y b) Ebro" names two options, and its first letter alone would be half of the answer.
  if (!worded && /\s[a-f]\)/i.test(rest)) return;
  return lettered && worded && lettered.join() !== worded.join() ? [] : lettered;
}
