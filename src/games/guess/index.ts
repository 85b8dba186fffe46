import { translations } from "../../i18n/language.ts";
import type { Game } from "../game.ts";

export const guess: Game = {
  id: "guess",
  alias: "adivina",
  title: translations("Adivina el número", "Guess the number"),
  flags: [
    {
      name: "--reverse",
      help: translations(
        "el programa piensa el número y tú lo adivinas",
        "the program thinks of the number and you guess it",
      ),
    },
    {
      name: "--forgiving",
      conflicts: "reverse",
      help: translations("se perdona una respuesta equivocada", "one wrong answer is forgiven"),
    },
  ],
  rules: () => import("./rules.ts"),
  narrator: () => import("./narrator.ts"),
  pages: () => import("./web/pages.tsx"),
  terminal: () => import("./terminal.ts"),
};
