import { mayMove, mayRematch, nameOf } from "../../tables/table.ts";
import type { TerminalGame } from "../../terminal/game.ts";
import type { Command, Control, Screen } from "../../terminal/screen.ts";
import { durationOf } from "./journey.ts";
import { introduction, runMenu } from "./menu.ts";
import { messages } from "./messages.ts";
import { narrator } from "./narrator.ts";
import type { Snakes } from "./rules.ts";
import { drawMatch } from "./terminal-match.ts";

const screen: Screen<Snakes> = {
  narrator,
  duration: durationOf,
  draw: drawMatch,

  offer(scene, lang) {
    const text = messages[lang];
    const { table, you } = scene;
    if (table.winners) {
      const controls: Control<Snakes>[] = [];
      if (mayRematch(scene)) controls.push({ keys: ["1"], label: text.rematch, command: { type: "rematch" } });
      if (you.host) controls.push({ keys: ["2"], label: text.newGame, command: { type: "leave" } });
      controls.push({ keys: ["3"], label: text.exit, command: { type: "quit" } });
      return { question: narrator.describe(table, lang), controls };
    }
    const { turn } = table.state;
    const question = text.turn(nameOf(table, turn));
    if (!mayMove(scene, turn)) return { question, controls: [] };
    const roll: Command<Snakes> = { type: "move", seat: turn, move: { type: "roll" } };
    return { question, controls: [{ keys: [""], label: text.roll, command: roll }], otherwise: () => roll };
  },
};

export const terminal: TerminalGame = { screen, introduction, run: runMenu };
