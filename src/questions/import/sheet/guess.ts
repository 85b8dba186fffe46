// A guess at what each column holds. It is only ever shown to the teacher, already chosen, and never used without her.
import type { Row } from "../../../sheets/row.ts";
import { MAX_OPTIONS } from "../../question.ts";
import type { ColumnRole } from "../choices.ts";
import { titlesOf } from "./layout.ts";

const POSITION = /^[\da-f][.)]?$/i;
/** Headers that are too vague to go by, such as "correct_idx" and "answer_option". */
const HINTS_AT_KEY = /corr?ect|right|answer|respuesta|soluci/i;

/** Whether a row that names no layout still looks like titles: it has a known one, or words above a column of numbers. */
export function looksLikeHeader(first: Row, body: Row[]): boolean {
  if (first.cells.some((cell) => /[?¿]/.test(cell))) return false;
  const isKnown = titlesOf(first.cells).some(
    ({ role }, column) => role !== "unknown" && !POSITION.test(first.cells[column] ?? ""),
  );
  const headsPositions = first.cells.some(
    (cell, column) =>
      /\p{L}{2}/u.test(cell) &&
      body.length > 1 &&
      body.every(({ cells }) => /^(?:\d+|[a-f])$/i.test(cells[column] ?? "")),
  );
  return isKnown || headsPositions;
}

export function guessRoles(header: string[] | undefined, body: Row[]): ColumnRole[] {
  const titles = titlesOf(header ?? body[0]?.cells.map(() => "") ?? []);
  const values = titles.map((_, column) => body.map(({ cells }) => cells[column] ?? ""));
  const roles = titles.map(({ role }, column): ColumnRole | undefined => {
    if (role === "kind" || role === "picture") return "ignore";
    if (role !== "unknown" && role !== "text" && role !== "options") return role;
    return isBookkeeping(values[column] ?? []) ? "ignore" : undefined;
  });
  const open = () => roles.flatMap((role, column) => (role ? [] : [column]));
  const assign = (column: number | undefined, role: ColumnRole) => {
    if (column !== undefined) roles[column] = role;
  };

  if (!roles.includes("question")) {
    const asking = open().find((column) => mostly(values[column], (cell) => /[?¿]|___/.test(cell)));
    assign(
      asking ?? open().find((column) => mostly(values[column], (cell) => /\p{L}{2}/u.test(cell))) ?? open()[0],
      "question",
    );
  }
  const question = roles.indexOf("question");
  for (const column of open().filter((each) => each < question)) assign(column, "ignore");

  const hasOptions = roles.includes("option");
  if (!roles.includes("right") && (hasOptions || open().length > 2)) {
    const isKey = (column: number) =>
      mostly(
        values[column],
        (cell, row) => POSITION.test(cell) || values.some((other, index) => index !== column && other[row] === cell),
      );
    const keys = open().filter(isKey);
    assign(keys.find((column) => HINTS_AT_KEY.test(header?.[column] ?? "")) ?? keys.at(-1), "key");
  }
  const right = roles.indexOf("right");
  if (right >= 0 && hasOptions) assign(right, "key");
  if (roles.includes("key")) {
    if (!hasOptions) for (const column of open().slice(0, MAX_OPTIONS)) assign(column, "option");
  } else if (!roles.includes("wrong") || right < 0) {
    // With no key, the right answer usually comes first.
    const answers = hasOptions ? roles.flatMap((role, column) => (role === "option" ? [column] : [])) : open();
    for (const column of answers.slice(0, MAX_OPTIONS)) assign(column, roles.includes("right") ? "wrong" : "right");
  }
  return roles.map((role) => role ?? "ignore");
}

/** A column that counts the rows, is blank, or says the same in all of them. */
function isBookkeeping(cells: string[]): boolean {
  if (cells.every((cell) => !cell)) return true;
  const counts = cells.every((cell, index) => cell === `${index + 1}`);
  return cells.length > 3 && (counts || (new Set(cells).size === 1 && !POSITION.test(cells[0] ?? "")));
}

function mostly(cells: string[] = [], test: (cell: string, row: number) => boolean): boolean {
  return cells.filter((cell, row) => cell && test(cell, row)).length > cells.length / 2;
}
