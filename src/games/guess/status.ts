import type { Search } from "./rules.ts";
import { type Answer, trueAnswer } from "./search.ts";

/** How a number is drawn: ruled out, as the answer that it would get, or just left when nothing is proposed. */
export type Side = "out" | Answer | "left";

export function sideOf({ candidates, proposal, number: found }: Search, number: number): Side {
  if (number === found) return "hit";
  if (!candidates.some(({ from, to }) => from <= number && number <= to)) return "out";
  return proposal === null ? "left" : trueAnswer(number, proposal);
}
