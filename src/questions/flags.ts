import type { Flag } from "../terminal/game.ts";

export const encodingFlag: Flag = {
  name: "--encoding <name>",
  preset: "utf-8",
  help: {
    es: "codificación de las preguntas; Excel de Windows usa windows-1252",
    en: "encoding of the questions; Excel for Windows uses windows-1252",
  },
};
