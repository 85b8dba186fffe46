import type { Draw } from "./rules.ts";

/** For chance that nobody needs to check or to repeat from a seed, such as a board in the workshop. */
export const quickDraw: Draw = (n) => 1 + Math.floor(Math.random() * n);
