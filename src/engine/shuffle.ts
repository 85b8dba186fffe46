import type { Draw } from "./rules.ts";

/** A copy in random order, by the Fisher–Yates shuffle: each item is drawn from those that are left. */
export function shuffled<T>(items: readonly T[], draw: Draw): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(draw(left.length) - 1, 1));
}
