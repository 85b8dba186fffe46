import type { Game } from "../game.ts";
import { boardSizes } from "./board/board.ts";
import { ruleFlags } from "./flags.ts";

export const snakes: Game = {
  id: "snakes",
  alias: "serpientes",
  title: { es: "Serpientes y escaleras", en: "Snakes and ladders" },
  flags: [
    {
      name: "--bots <n>",
      choices: [0, 1, 2, 3],
      help: { es: "cuántos de los jugadores son robots", en: "how many of the players are bots" },
    },
    { name: "--squares <n>", choices: boardSizes, help: { es: "casillas del tablero", en: "squares on the board" } },
    {
      name: "--peques",
      help: {
        es: "para peques: 36 casillas, un dado, sin rebote ni intercambio",
        en: "for small children: 36 squares, one die, no bounce and no swap",
      },
    },
    ...ruleFlags,
  ],
  rules: () => import("./rules.ts"),
  narrator: () => import("./narrator.ts"),
  pages: () => import("./pages.tsx"),
  terminal: () => import("./terminal.ts"),
};
