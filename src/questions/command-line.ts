import type { Lang } from "../i18n/language.ts";
import type { Flags, Shell } from "../terminal/game.ts";
import { explainQuestions } from "./import/messages.ts";
import { readQuestions } from "./import/read.ts";
import type { Question } from "./question.ts";

/** The questions of a file named on the command line. Any problems end the command, all listed together. */
export async function openQuestions(file: string, { encoding }: Flags, shell: Shell, lang: Lang): Promise<Question[]> {
  const read = readQuestions(await shell.read(file), typeof encoding === "string" ? encoding : undefined);
  return read.ok ? read.value : shell.fail(read.why.map((problem) => explainQuestions(problem, lang)).join("\n"));
}
