import { expect, test } from "vitest";
import { oddsOf } from "./odds.ts";

test.each([
  { points: [0, 0], rollsLeft: [10, 10], odds: [0.37895458, 0.24209084, 0.37895458] },
  { points: [2, 1], rollsLeft: [3, 6], odds: [0.51933994, 0.30609675, 0.17456331] },
  { points: [1, 1], rollsLeft: [0, 0], odds: [0, 1, 0] },
] as const)("the odds with $points points and $rollsLeft rolls left", ({ odds, ...state }) => {
  const [aWins, tie, bWins] = odds.map((chance) => expect.closeTo(chance, 7));
  expect(oddsOf(state)).toEqual({ aWins, tie, bWins });
});
