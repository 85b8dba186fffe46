import { translations } from "../i18n/language.ts";
import type { Flag } from "../terminal/game.ts";

export const encodingFlag: Flag = {
  name: "--encoding <name>",
  preset: "utf-8",
  help: translations(
    "codificación de las preguntas; Excel de Windows usa windows-1252",
    "encoding of the questions; Excel for Windows uses windows-1252",
  ),
};
