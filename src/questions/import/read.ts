import { ok, type Result, refuse } from "../../engine/result.ts";
import { parseCsv } from "../../sheets/csv.ts";
import type { SheetRow } from "../../sheets/row.ts";
import { openFile } from "../../sheets/sheet.ts";
import type { Question } from "../question.ts";
import { isAiken, readAiken } from "./aiken.ts";
import { isHeader } from "./layout.ts";
import { MAX_QUESTIONS, type QuestionProblem, type Reading } from "./problem.ts";
import { readColumns } from "./rows.ts";

/** All the questions of a file, or all its problems. */
export function readQuestions(bytes: Uint8Array, encoding = "utf-8"): Result<Question[], QuestionProblem[]> {
  const file = openFile(bytes, encoding);
  if (!file.ok) return refuse([{ code: "sheet", problem: file.why }]);

  const questions: Question[] = [];
  const problems: QuestionProblem[] = [];
  for (const reading of readingsOf(file.value)) {
    if (reading.ok) questions.push(reading.value);
    else problems.push(reading.why);
    if (questions.length + problems.length > MAX_QUESTIONS) return refuse([{ code: "tooMany" }]);
  }
  if (problems.length > 0) return refuse(problems);
  return questions.length > 0 ? ok(questions) : refuse([{ code: "empty" }]);
}

function readingsOf(file: SheetRow[] | string): Iterable<Reading> {
  if (typeof file !== "string") return readColumns(file);
  const rows = parseCsv(file, isHeader);
  // A header settles it: a quoted cell may well hold lines that look like Aiken.
  const hasHeader = rows.ok && rows.value.some((row) => isHeader(row.cells));
  if (!hasHeader && isAiken(file)) return readAiken(file);
  return rows.ok ? readColumns(rows.value) : [refuse({ code: "sheet", problem: rows.why })];
}
