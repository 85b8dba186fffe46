import { type Lang, translations } from "../i18n/language.ts";
import type { Flags, Shell } from "../terminal/game.ts";
import { explainQuestions } from "./import/messages.ts";
import { readQuestions } from "./import/read.ts";
import type { Question } from "./question.ts";

const encodingHint = translations(
  "Para leerlo como de Excel de Windows, añade --encoding windows-1252.",
  "To read it as from Excel for Windows, add --encoding windows-1252.",
);

/** The questions of a file named on the command line. Any problems end the command, all listed together. */
export async function openQuestions(file: string, { encoding }: Flags, shell: Shell, lang: Lang): Promise<Question[]> {
  const read = readQuestions(await shell.read(file), typeof encoding === "string" ? encoding : undefined);
  if (read.ok) return read.value;
  const lines = read.why.map((problem) => explainQuestions(problem, lang));
  if (read.why.some((why) => why.code === "sheet" && why.problem.code === "wrongEncoding"))
    lines.push(encodingHint(lang));
  return shell.fail(lines.join("\n"));
}
