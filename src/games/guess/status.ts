import type { Search } from "./rules.ts";
import { type Answer, trueAnswer } from "./search.ts";

/** A number is ruled out, or has the answer that its thinker would give, or is just left when nothing is proposed. */
export type Status = "out" | Answer | "left";

export function statusOf({ candidates, proposal, number: found }: Search, number: number): Status {
  if (number === found) return "hit";
  if (!candidates.some(({ from, to }) => from <= number && number <= to)) return "out";
  return proposal === null ? "left" : trueAnswer(number, proposal);
}
