import type { Result } from "../../engine/result.ts";
import type { SheetProblem } from "../../sheets/problem.ts";
import type { Question } from "../question.ts";

export const MAX_QUESTIONS = 2000;
export const MAX_OPTIONS = 6;

type RowCode = "unclearHeader" | "noQuestion" | "noAnswer" | "optionCount" | "strayLine" | "noAnswerLine";
type KeyCode = "unknownKey" | "ambiguousKey" | "doubtfulKey";
type CellCode = "unknownHeader" | "unsureCell" | "strayCell" | "repeatedOption" | KeyCode;

export type QuestionProblem =
  | { code: "sheet"; problem: SheetProblem }
  | { code: "noHeader" | "empty" | "tooMany" }
  | { code: RowCode; row: number }
  | { code: CellCode; row: number; text: string };

/** What came of one question of a file. */
export type Reading = Result<Question, QuestionProblem>;
