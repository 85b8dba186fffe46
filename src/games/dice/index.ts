import { translations } from "../../i18n/language.ts";
import type { Game } from "../game.ts";

export const dice: Game = {
  id: "dice",
  alias: "dados",
  title: translations("Dados", "Dice"),
  flags: [
    {
      name: "--bots <n>",
      choices: [0, 1],
      help: translations("con 1, juegas contra un robot", "with 1, you play against a bot"),
    },
  ],
  rules: () => import("./rules.ts"),
  narrator: () => import("./narrator.ts"),
  pages: () => import("./pages.tsx"),
  terminal: () => import("./terminal.ts"),
};
