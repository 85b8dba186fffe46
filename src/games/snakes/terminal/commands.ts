// `ludoteca board …`, as the help shows it. What each command does is loaded when it runs.
import { translations } from "../../../i18n/language.ts";
import type { Flag } from "../../../terminal/game.ts";
import type { CommandGroup } from "../../game.ts";
import { papers } from "../print/paper.ts";
import { minutesFlag, ruleFlags, squaresFlag } from "./flags.ts";

const file = translations("el tablero, en JSON, CSV o XLSX", "the board, in JSON, CSV or XLSX");
const count = { values: "0, 1, 2…", test: (typed: string) => /^\d+$/.test(typed) };

const playersFlag: Flag = {
  name: "--players <n>",
  choices: [2, 3, 4],
  preset: "2",
  help: translations("cuántos juegan", "how many play"),
};

export const commands: CommandGroup = {
  name: "board",
  help: translations("crea, analiza e imprime tableros de serpientes", "make, analyse and print snakes boards"),
  subcommands: [
    {
      name: "new",
      help: translations("escribe un tablero nuevo, en JSON", "write a new board, as JSON"),
      flags: [
        {
          name: "--snakes <n>",
          accepts: count,
          help: translations("serpientes; por omisión, 8 cada 100 casillas", "snakes; by default, 8 for 100 squares"),
        },
        {
          name: "--ladders <n>",
          accepts: count,
          help: translations("escaleras; por omisión, 8 cada 100 casillas", "ladders; by default, 8 for 100 squares"),
        },
        squaresFlag,
        minutesFlag,
        playersFlag,
        {
          name: "--seed <text>",
          help: translations("con la misma semilla se repite el tablero", "the same seed repeats the board"),
        },
        ...ruleFlags,
      ],
      run: async (call) => (await import("./handlers.ts")).newBoard(call),
    },
    {
      name: "analyze",
      help: translations(
        "dice si se puede ganar, cuánto dura y quién tiene ventaja",
        "tell if it can be won, how long it lasts and who has the edge",
      ),
      file,
      flags: [
        playersFlag,
        { name: "--json", help: translations("las cifras, en JSON", "the figures, as JSON") },
        ...ruleFlags,
      ],
      run: async (call) => (await import("./handlers.ts")).analyzeBoard(call),
    },
    {
      name: "print",
      help: translations(
        "lo prepara para imprimir, con fichas y dados",
        "lay it out for printing, with tokens and dice",
      ),
      file,
      flags: [
        {
          name: "--output <file>",
          required: true,
          accepts: { values: "*.pdf, *.svg", test: (typed) => /\.(pdf|svg)$/i.test(typed) },
          help: translations("el PDF o el SVG que se escribe", "the PDF or SVG to write"),
        },
        {
          name: "--paper <paper>",
          choices: papers,
          preset: "a4",
          help: translations("tamaño del papel", "paper size"),
        },
        { name: "--mono", help: translations("en grises, para fotocopiar", "in greys, for a photocopier") },
      ],
      run: async (call) => (await import("./handlers.ts")).printBoard(call),
    },
  ],
};
