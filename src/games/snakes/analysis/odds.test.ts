import { expect, test } from "vitest";
import { classic } from "../board/classic.ts";
import { oddsOf } from "./odds.ts";

const swapping = { ...classic, rules: { ...classic.rules, swap: true } };
const close = (value: number) => expect.closeTo(value, 6);

test("from 99, each roll wins one time in six, and the mover has the first", () => {
  const winChance = [30 / 91, 25 / 91, 36 / 91].map(close);
  expect(oddsOf(classic, { positions: [99, 99, 99], turn: 2 })).toEqual({ winChance, exact: true, margin: 0 });
});

test("with the swap, a rival on 99 can be pushed back", () => {
  const state = { positions: [99, 97], turn: 1 };
  expect(oddsOf(swapping, state)?.exact).toBe(true);
  expect(oddsOf(swapping, state)?.winChance[1]).toBeGreaterThan(oddsOf(classic, state)?.winChance[1] ?? 1);
});

test("three tokens that swap are simulated", () => {
  const odds = oddsOf(swapping, { positions: [2, 99, 3], turn: 1 });
  expect(odds?.exact).toBe(false);
  expect(odds?.winChance[1]).toBeGreaterThan(0.8);
  expect(odds?.margin).toBeLessThan(0.01);
});

test("a match that is over is certain", () => {
  expect(oddsOf(classic, { positions: [40, 100], turn: 1 })?.winChance).toEqual([0, 1]);
});
