import { assert, describe, expect, test } from "vitest";
import { seededRandomSource } from "../../../engine/chance.ts";
import type { Draw } from "../../../engine/rules.ts";
import { type Board, finishes, type HouseRules, type Jump, span, standardRules } from "../board/board.ts";
import { classic } from "../board/classic.ts";
import { sum } from "../board/movement.ts";
import { generateBoard } from "../generate/generator.ts";
import { rules } from "../rules/rules.ts";
import { analyze } from "./analysis.ts";

const ruled = (board: Board, changes: Partial<HouseRules>): Board => ({
  ...board,
  rules: { ...board.rules, ...changes },
});
const empty: Board = { format: 1, squares: 100, snakes: [], ladders: [], rules: standardRules };
const classic48: Board = { ...classic, snakes: classic.snakes.with(1, [48, 26]) };
const twoDice = ruled(classic, { dice: 2, finish: "bounce" });
const close = (value: number) => expect.closeTo(value, 6);

function winnable(board: Board, players: number) {
  const { figures, ...rest } = analyze(board, players);
  assert(figures.winnable);
  return { ...figures, ...rest };
}

// Althoen, King and Schilling (1993) give 39.2 for the first; DataGenetics gives 36.2 for the second.
// biome-ignore format: a table
test.each([
  ["the classic board", classic, [39.22512231, 7, 32, 89], 52.15400169, [0.50791159, 0.49208841]],
  ["its variant", ruled(classic48, { finish: "pass" }), [36.19307022, 7, 30, 83], 47.76056007, [0.5086542, 0.4913458]],
  ["four players", twoDice, [30.3795575, 5, 24, 72], 54.72623542, [0.26344677, 0.2542462, 0.24540336, 0.23690367]],
  ["rolling again", ruled(twoDice, { again: true }), [25.48569167, 1, 20, 61], 32.49683745, [0.51192053, 0.48807947]],
  ["no jumps", ruled(empty, { swap: false }), [26.08175746, 9, 22, 52], 38.71632854, [0.51769537, 0.48230463]],
  ["the swap", empty, [26.08175746, 9, 22, 52], 39.48839477, [0.510385, 0.489615]],
] as const)("the figures for %s are right to six decimals", (_, board, [mean, min, median, p95], turns, wins) => {
  expect(analyze(board, wins.length).figures).toEqual({
    winnable: true,
    traps: [],
    solo: { mean: close(mean), min, median, p95 },
    match: { meanTurns: close(turns), minutes: close(turns / 7.5), winChance: wins.map(close), exact: true },
  });
});

test("a board with traps gets no other figures", () => {
  expect(analyze(ruled(empty, { finish: "stay" }), 2).figures).toEqual({ winnable: false, traps: [99] });
});

test("the heat adds up to a lone token's turns, and the histogram to every match", () => {
  const { heat, histogram, solo } = winnable(classic, 3);
  assert(heat && histogram);
  expect(sum(heat)).toBeCloseTo(solo.mean, 5);
  expect([heat[0], heat[16]]).toEqual([1, 0]);
  expect(sum(histogram.bars) + histogram.longer).toBeCloseTo(1, 9);
  expect(histogram.longer).toBeLessThanOrEqual(0.01);
});

describe("very long boards", () => {
  const walled = (walls: number[]): Board => {
    const snakes = walls.flatMap((wall) => span(wall, wall + 4).map((head): Jump => [head, 2]));
    return ruled({ ...empty, snakes }, { dice: 1 });
  };

  test("a million turns are as good as memoryless: the median is the mean × ln 2", () => {
    const { solo } = winnable(walled([20, 40, 60, 80]), 2);
    expect(solo.mean).toBeGreaterThan(1e6);
    expect(Number(solo.median) / solo.mean).toBeCloseTo(Math.LN2, 3);
  });

  test("what cannot be worked out is null", () => {
    const { solo, match } = winnable(ruled(walled([12, 24, 36, 48, 60, 72, 84, 94]), { swap: false }), 4);
    expect(solo).toMatchObject({ median: null, p95: null });
    expect(match).toEqual({ meanTurns: null, minutes: null, winChance: null, exact: true });
  });
});

function playMatch(board: Board, players: number, draw: Draw): { turns: number; winner: number } {
  let state = rules.start({ board }, players, draw);
  let turns = 0;
  while (state.winner === null) {
    const played = rules.play({ board }, state, state.turn, { type: "roll" }, draw);
    assert(played.ok);
    if (!played.value.events.some(({ type }) => type === "again")) turns++;
    state = played.value.state;
  }
  return { turns, winner: state.winner };
}

test.each(span(0, 11))("random board %i agrees with matches played through the rules", (index) => {
  const MATCHES = 3000;
  const { random } = seededRandomSource(`board ${index}`);
  const players = 2 + (index % 3);
  const house: HouseRules = {
    dice: random(2) === 1 ? 1 : 2,
    start: random(2) === 1 ? 0 : 1,
    finish: finishes[random(3) - 1] ?? "bounce",
    again: index >= 6,
    swap: index % 2 === 0,
  };
  const board = generateBoard({ squares: 36, snakes: random(5), ladders: random(5), rules: house }, random);
  assert(board.ok);
  const { match, margin, histogram } = winnable(board.value, players);
  assert(match.meanTurns && match.winChance && histogram);
  expect([match.exact, margin === null]).toEqual(Array(2).fill(!house.swap || players === 2));

  const played = span(1, MATCHES).map(() => playMatch(board.value, players, random));
  const meanOf = (value: (match: (typeof played)[number]) => number) => sum(played.map(value)) / MATCHES;
  const mean = meanOf(({ turns }) => turns);
  const standardError = Math.sqrt(meanOf(({ turns }) => (turns - mean) ** 2) / MATCHES);
  expect(Math.abs(mean - match.meanTurns)).toBeLessThan(4 * standardError);

  const shareError = Math.sqrt(0.25 / MATCHES);
  match.winChance.forEach((chance, seat) => {
    expect(Math.abs(meanOf(({ winner }) => Number(winner === seat)) - chance)).toBeLessThan(4 * shareError);
  });
  histogram.bars.forEach((chance, bar) => {
    const share = meanOf(({ turns }) => Number(Math.ceil(turns / histogram.width) === bar + 1));
    expect(Math.abs(share - chance)).toBeLessThan(4 * shareError);
  });
});
