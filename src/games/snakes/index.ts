import { encodingFlag } from "../../questions/flags.ts";
import type { Game } from "../game.ts";
import { minutesFlag, ruleFlags, squaresFlag } from "./flags.ts";
import { askModes } from "./plan.ts";
import { toolbox } from "./toolbox.ts";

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
    squaresFlag,
    minutesFlag,
    {
      name: "--peques",
      help: {
        es: "para peques: 36 casillas, un dado, sin rebote ni intercambio",
        en: "for small children: 36 squares, one die, no bounce and no swap",
      },
    },
    {
      name: "--board <file>",
      conflicts: ["squares", "minutes", "peques"],
      help: { es: "un tablero propio, en JSON, CSV o XLSX", en: "a board of your own, in JSON, CSV or XLSX" },
    },
    ...ruleFlags,
    {
      name: "--questions <file>",
      help: { es: "preguntas, en CSV, XLSX o Aiken", en: "questions, in CSV, XLSX or Aiken" },
    },
    {
      name: "--ask <when>",
      choices: askModes,
      help: {
        es: "se pregunta en cada turno, o en serpientes y escaleras",
        en: "ask at every turn, or on snakes and ladders",
      },
    },
    encodingFlag,
  ],
  toolbox,
  bundles: {
    browser: {
      "snakes-odds": "odds-worker.ts",
      "snakes-analysis": "workshop/analysis-worker.ts",
      "snakes-workshop": "workshop/script.tsx",
    },
    thread: { "snakes-jobs": "jobs.ts" },
  },
  rules: () => import("./rules.ts"),
  narrator: () => import("./narrator.ts"),
  pages: () => import("./pages.tsx"),
  terminal: () => import("./terminal.ts"),
};
