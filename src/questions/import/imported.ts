// What comes of importing a file.
import type { Question, QuestionSet } from "../question.ts";
import type { ColumnRole, Notation } from "./choices.ts";
import type { QuestionProblem, Warning } from "./problem.ts";

export interface Imported {
  /** Those that can be played, in the file's order. */
  questions: Question[];
  /** The bytes of their pictures, by hash. */
  pictures: Map<string, Uint8Array>;
  rejected: Rejected[];
  warnings: Warning[];
  /** Whether the rows of its problems and warnings are lines of text, and not a sheet's. */
  byLine?: boolean;
  /** What the file says about the set as a whole. */
  about?: Partial<Omit<QuestionSet, "questions">>;
  /** What the teacher should be asked. The rest is the best that can be done without her answer. */
  ask?: Ask;
  /** If several sheets of a workbook have rows and none was chosen: all of them, and the one that was read. */
  sheets?: { all: SheetPreview[]; guess: number };
  /** How a sheet's columns were taken, or a guess if they have to be asked for. */
  columns?: ColumnsPreview;
}

/** A problem of the whole file, or of one question. A draft keeps what was read of that, and cannot be played as it is. */
export interface Rejected {
  problem: QuestionProblem;
  draft?: Question;
  /** Where the draft stands among all the questions and drafts, from 0. */
  place?: number;
}

export type Ask =
  | { about: "columns" }
  | { about: "encoding"; samples: { encoding: string; lines: string[] }[] }
  | { about: "key"; readings: KeyPreview[]; guess: Notation };

export interface ColumnsPreview {
  /** The first rows, from the header on if there is one. */
  rows: { number: number; cells: string[] }[];
  /** Where each column stands in the file, from 0, and what it holds. */
  columns: { position: number; role: ColumnRole }[];
  header: boolean;
}

interface SheetPreview {
  number: number;
  name: string;
  lines: string[];
}

/** What some keys would mean in one notation, and how many of all the keys fit it. */
interface KeyPreview {
  notation: Notation;
  fitting: number;
  total: number;
  examples: { question: string; key: string; answers: string[] }[];
}

/** An import that gave no questions. */
export function refused(...problems: QuestionProblem[]): Imported {
  return { questions: [], pictures: new Map(), rejected: problems.map((problem) => ({ problem })), warnings: [] };
}

/** The questions and the drafts together, in the file's order. */
export function withDrafts({ questions, rejected }: Imported): Question[] {
  const all = [...questions];
  for (const { draft, place = all.length } of rejected) if (draft) all.splice(place, 0, draft);
  return all;
}
