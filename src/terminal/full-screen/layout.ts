// What every full screen has: a title bar, a notice, and a line to type on.

import { coloured, colours, inverse } from "../styles.ts";
import { centre, graphemesOf, wrap } from "../text.ts";
import type { KeyPress } from "./keyboard.ts";

/** Longer than anything that a game takes, and short enough to draw. */
const MAX_TYPED = 500;

export function drawTitle(title: string, columns: number): string {
  return coloured(colours.white, colours.titleBar).bold(centre(title, columns));
}

export function drawNotice(notice: string, width: number): string[] {
  return notice ? wrap(notice, width).map((line) => coloured(colours.gold).bold(line)) : [];
}

export function drawInput(typed: string, width: number): string[] {
  const lines = wrap(`❯ ${typed}`, width - 1, { trim: false });
  return [...lines.slice(0, -1), lines.at(-1) + inverse(" ")];
}

/** A line of text after one more key or a paste. Enter leaves it empty for the next answer. */
export function applyKey(typed: string, { name, text }: KeyPress): string {
  if (name === "return" || name === "escape") return "";
  if (name === "backspace") return graphemesOf(typed).slice(0, -1).join("");
  return [...(typed + text)].slice(0, MAX_TYPED).join("");
}
