import type { CommandGroup } from "../games/game.ts";
import { translations } from "../i18n/language.ts";
import { encodingFlag } from "../questions/flags.ts";
import type { Question } from "../questions/question.ts";
import { kinds, levels } from "../questions/ready-made/kinds.ts";

export const questionCommands: CommandGroup = {
  name: "questions",
  help: translations("preguntas para serpientes y escaleras", "questions for snakes and ladders"),
  subcommands: [
    {
      name: "check",
      help: translations("muestra cómo se lee un archivo de preguntas", "show how a file of questions is read"),
      file: translations("las preguntas, en CSV, XLSX o Aiken", "the questions, in CSV, XLSX or Aiken"),
      flags: [{ name: "--json", help: translations("escribe JSON", "print JSON") }, encodingFlag],
      async run({ file, flags, shell, lang }) {
        const questions = await (await import("../questions/command-line.ts")).openQuestions(file, flags, shell, lang);
        if (flags.json) return console.log(JSON.stringify(questions, null, 2));
        for (const [index, question] of questions.entries()) {
          console.log([`${index + 1}. ${question.question}`, ...answersOf(question)].join("\n   "));
        }
      },
    },
    {
      name: "new",
      help: translations("escribe un cuestionario ya hecho, en JSON", "write a ready-made set, as JSON"),
      word: { name: "kind", help: translations("de qué trata", "what it is about"), choices: kinds },
      flags: [
        { name: "--level <n>", choices: levels, preset: "1", help: translations("dificultad", "how hard it is") },
        {
          name: "--seed <text>",
          help: translations("con la misma semilla se repiten las preguntas", "the same seed repeats the questions"),
        },
      ],
      run: async (call) => (await import("./new-set.ts")).newSet(call),
    },
  ],
};

function answersOf(question: Question): string[] {
  if ("answer" in question) return [`✎ ${question.answer}`];
  return question.options.map((option, place) => `${question.correct.includes(place) ? "✓" : "·"} ${option}`);
}
