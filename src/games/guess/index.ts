import type { Game } from "../game.ts";

export const guess: Game = {
  id: "guess",
  alias: "adivina",
  title: { es: "Adivina el número", en: "Guess the number" },
  flags: [
    {
      name: "--reverse",
      help: {
        es: "el programa piensa el número y tú lo adivinas",
        en: "the program thinks of the number and you guess it",
      },
    },
    {
      name: "--forgiving",
      conflicts: "reverse",
      help: { es: "se perdona una respuesta equivocada", en: "one wrong answer is forgiven" },
    },
  ],
  rules: () => import("./rules.ts"),
  narrator: () => import("./narrator.ts"),
  pages: () => import("./pages.tsx"),
  terminal: () => import("./terminal.ts"),
};
