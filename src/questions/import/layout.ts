import { type Heading, notationOf, parseHeading } from "./column-title.ts";
import type { Notation } from "./key.ts";

/** The column of each part of a question. A layout has wrong answers, or options, or neither. */
export interface Layout {
  question: number;
  right: number;
  wrong: number[];
  options: number[];
  /** The columns under a header that is not understood, which may hold options. */
  unknown: number[];
  /** How the right options are given, if the header says so. */
  notation: Notation | undefined;
}

/** Spares most rows the work of parsing each of their cells. */
const MAY_NAME_QUESTION = /pregunta|enunciado|question/i;

/** A header names the question and something that answers it; a title above it does not. */
export function isHeader(cells: string[]): boolean {
  if (!cells.some((cell) => MAY_NAME_QUESTION.test(cell.normalize("NFD").replace(/\p{M}/gu, "")))) return false;
  const roles = cells.map((cell) => parseHeading(cell).role);
  return roles.includes("question") && (roles.includes("right") || roles.includes("option"));
}

/** Nothing, if the headers fit no layout or more than one. */
export function parseHeader(cells: string[]): Layout | undefined {
  const headings = cells.map(parseHeading);
  const columns = (role: Heading["role"]) =>
    headings.flatMap((heading, column) => (heading.role === role && cells[column] ? [column] : []));
  const [question, ...otherQuestions] = columns("question");
  const [right, ...otherRights] = columns("right");
  const wrong = columns("wrong");
  const options = columns("option").map((_, index) =>
    headings.findIndex((heading) => heading.role === "option" && heading.place === index + 1),
  );

  if (question === undefined || right === undefined || otherQuestions.length + otherRights.length > 0) return;
  if (options.includes(-1) || (wrong.length > 0 && options.length > 0)) return;
  return { question, right, wrong, options, unknown: columns("unknown"), notation: notationOf(cells[right] ?? "") };
}
