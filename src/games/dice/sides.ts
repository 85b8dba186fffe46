import type { Seat } from "../../engine/rules.ts";

export const ROLLS = 10;
/** How long a die tumbles before it shows its value. */
export const TUMBLE_MS = 420;

/** A seat, in a game that has just two. */
export type Side = 0 | 1;

export type Pair<T> = readonly [T, T];

export const sides: Pair<Side> = [0, 1];

/** What names each side in forms and on the keyboard. */
export const letters: Pair<string> = ["a", "b"];

/** Each side starts with the face at its own index. */
export const faces = ["👴", "👵", "👦", "👧", "👨", "👩", "🐶", "🐱", "🦊", "🐼", "🦄", "🦖"] as const;

/** Letters need no translation, so they suit a table that changes its language. */
export const defaultNames: Pair<string> = ["A", "B"];

export function faceOf(players: readonly { face?: string }[], seat: Seat): string {
  return faces.find((face) => face === players[seat]?.face) ?? faces[sideOf(seat)];
}

export function sideOf(seat: Seat): Side {
  return seat === 0 ? 0 : 1;
}

export function rivalOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}
