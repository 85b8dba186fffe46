// `ludoteca board …`, as the help shows it. What each command does is loaded when it runs.
import type { Flag } from "../../terminal/game.ts";
import type { Toolbox } from "../game.ts";
import { minutesFlag, ruleFlags, squaresFlag } from "./flags.ts";
import { papers } from "./print/paper.ts";

const file = { es: "el tablero, en JSON, CSV o XLSX", en: "the board, in JSON, CSV or XLSX" };
const count = { values: "0, 1, 2…", test: (typed: string) => /^\d+$/.test(typed) };

const playersFlag: Flag = {
  name: "--players <n>",
  choices: [2, 3, 4],
  preset: "2",
  help: { es: "cuántos juegan", en: "how many play" },
};

export const toolbox: Toolbox = {
  name: "board",
  help: { es: "crea, analiza e imprime tableros de serpientes", en: "make, analyse and print snakes boards" },
  tools: [
    {
      name: "new",
      help: { es: "escribe un tablero nuevo, en JSON", en: "write a new board, as JSON" },
      flags: [
        {
          name: "--snakes <n>",
          accepts: count,
          help: { es: "serpientes; por omisión, 8 cada 100 casillas", en: "snakes; by default, 8 for 100 squares" },
        },
        {
          name: "--ladders <n>",
          accepts: count,
          help: { es: "escaleras; por omisión, 8 cada 100 casillas", en: "ladders; by default, 8 for 100 squares" },
        },
        squaresFlag,
        minutesFlag,
        playersFlag,
        {
          name: "--seed <text>",
          help: { es: "con la misma semilla se repite el tablero", en: "the same seed repeats the board" },
        },
        ...ruleFlags,
      ],
      run: async (call) => (await import("./tools.ts")).newBoard(call),
    },
    {
      name: "analyze",
      help: {
        es: "dice si se puede ganar, cuánto dura y quién tiene ventaja",
        en: "tell if it can be won, how long it lasts and who has the edge",
      },
      file,
      flags: [
        playersFlag,
        { name: "--json", help: { es: "las cifras, en JSON", en: "the figures, as JSON" } },
        ...ruleFlags,
      ],
      run: async (call) => (await import("./tools.ts")).analyzeBoard(call),
    },
    {
      name: "print",
      help: { es: "lo prepara para imprimir, con fichas y dados", en: "lay it out for printing, with tokens and dice" },
      file,
      flags: [
        {
          name: "--output <file>",
          required: true,
          accepts: { values: "*.pdf, *.svg", test: (typed) => /\.(pdf|svg)$/i.test(typed) },
          help: { es: "el PDF o el SVG que se escribe", en: "the PDF or SVG to write" },
        },
        { name: "--paper <paper>", choices: papers, preset: "a4", help: { es: "tamaño del papel", en: "paper size" } },
        { name: "--mono", help: { es: "en grises, para fotocopiar", en: "in greys, for a photocopier" } },
      ],
      run: async (call) => (await import("./tools.ts")).printBoard(call),
    },
  ],
};
