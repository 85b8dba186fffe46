import type { Draw } from "../../../engine/rules.ts";

/** For a board that nobody needs to repeat from a seed. */
export const anyDraw: Draw = (n) => 1 + Math.floor(Math.random() * n);
