import type { Toolbox } from "../games/game.ts";
import { encodingFlag } from "../questions/flags.ts";
import type { Question } from "../questions/question.ts";

export const questionsToolbox: Toolbox = {
  name: "questions",
  help: { es: "preguntas para serpientes y escaleras", en: "questions for snakes and ladders" },
  tools: [
    {
      name: "check",
      help: { es: "muestra cómo se lee un archivo de preguntas", en: "show how a file of questions is read" },
      file: { es: "las preguntas, en CSV, XLSX o Aiken", en: "the questions, in CSV, XLSX or Aiken" },
      flags: [{ name: "--json", help: { es: "escribe JSON", en: "print JSON" } }, encodingFlag],
      async run({ file, flags, shell, lang }) {
        const questions = await (await import("../questions/open.ts")).openQuestions(file, flags, shell, lang);
        if (flags.json) return console.log(JSON.stringify(questions, null, 2));
        for (const [index, question] of questions.entries()) {
          console.log([`${index + 1}. ${question.question}`, ...answersOf(question)].join("\n   "));
        }
      },
    },
  ],
};

function answersOf(question: Question): string[] {
  if ("answer" in question) return [`✎ ${question.answer}`];
  return question.options.map((option, place) => `${question.correct.includes(place) ? "✓" : "·"} ${option}`);
}
