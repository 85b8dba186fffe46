import type { Draw } from "./rules.ts";

export function shuffled<T>(items: readonly T[], draw: Draw): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(draw(left.length) - 1, 1));
}
