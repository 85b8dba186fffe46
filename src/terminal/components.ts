// Pieces that the games' screens share.
import { pipsOf } from "../engine/die.ts";
import type { GameTypes } from "../engine/rules.ts";
import type { Narrator } from "../tables/model/table.ts";
import type { Frame } from "./match-screen.ts";
import { bold, coloured, colours, muted } from "./styles.ts";
import { wrap } from "./text.ts";

const TUMBLE_FACE_MS = 70;

/** A die, nine columns by five rows. With no value it is blank. */
export function drawDie(value = 0, colour = colours.gold): string[] {
  const edge = (text: string) => coloured(colour)(text);
  const pips = pipsOf(value);
  const rows = [0, 1, 2].map((row) => [0, 1, 2].map((column) => (pips.includes(3 * row + column) ? "●" : " ")));
  return [edge("╭───────╮"), ...rows.map((row) => edge("│ ") + bold(row.join(" ")) + edge(" │")), edge("╰───────╯")];
}

/** The face that a tumbling die shows for an instant. It depends only on the time, so it gives no result away. */
export function tumblingFace(elapsed: number, die = 0): number {
  return 1 + ((5 * Math.floor(elapsed / TUMBLE_FACE_MS) + 3 * die) % 6);
}

/** The latest steps as sentences, newest first: as many whole ones as fit. */
export function drawRecentSteps<G extends GameTypes>(
  { scene, lang }: Frame<G>,
  narrator: Narrator<G>,
  width: number,
  rows: number,
): string[] {
  const lines: string[] = [];
  for (const step of [...scene.steps].reverse()) {
    const sentence = wrap(narrator.sentence(step, scene.table, lang), width);
    if (lines.length > 0 && lines.length + sentence.length > rows) break;
    lines.push(...sentence.map(lines.length === 0 ? bold : muted));
  }
  return lines.slice(0, Math.max(0, rows));
}
