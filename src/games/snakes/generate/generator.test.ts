import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandomSource } from "../../../engine/chance.ts";
import { chainOf, meanTurns, trapsOf } from "../analysis/markov-chain.ts";
import { boardSizes, cellOf, finishes, jumpLimit, span, standardRules } from "../board/board.ts";
import { generateBoard } from "./generator.ts";

const { random } = seededRandomSource("boards");
const standard = (snakes: number, ladders: number, rules = {}) => ({
  squares: 100,
  snakes,
  ladders,
  rules: { ...standardRules, ...rules },
});

function expectSound(plan) {
  const board = generateBoard(plan, random).value;
  const jumps = [...board.snakes, ...board.ladders];
  const ends = jumps.flat();
  const chain = chainOf(board);
  const mayLieFlat = plan.squares < 100 || plan.snakes > 15 || plan.ladders > 15;
  expect({
    snakes: board.snakes.filter(([from, to]) => from > to).length,
    ladders: board.ladders.filter(([from, to]) => from < to).length,
    squaresUsed: new Set(ends.filter((square) => square > 1 && square < plan.squares)).size,
    traps: trapsOf(chain),
    endsInTime: meanTurns(chain, plan.rules.start) <= 80,
    changesRow: mayLieFlat || jumps.every(([from, to]) => cellOf(100, from).row !== cellOf(100, to).row),
  }).toEqual({
    snakes: plan.snakes,
    ladders: plan.ladders,
    squaresUsed: 2 * (plan.snakes + plan.ladders),
    traps: [],
    endsInTime: true,
    changesRow: true,
  });
}

test("every pair of counts up to 49 gives exactly those jumps, on a board that ends in time", () => {
  for (const snakes of span(0, 49)) for (const ladders of span(0, 49 - snakes)) expectSound(standard(snakes, ladders));
});

test("so does any size, with any house rules", () => {
  const rules = fc.record({
    dice: fc.constantFrom(1, 2),
    start: fc.constantFrom(0, 1),
    finish: fc.constantFrom(...finishes),
    again: fc.boolean(),
    swap: fc.boolean(),
  });
  const property = fc.property(
    fc.constantFrom(...boardSizes),
    fc.nat(48),
    fc.nat(48),
    rules,
    (squares, some, more, rules) => {
      const snakes = 1 + (some % jumpLimit(squares));
      expectSound({ squares, snakes, ladders: more % (jumpLimit(squares) - snakes + 1), rules });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("more than 49 jumps are refused with the limit", () => {
  expect(generateBoard(standard(25, 25), random).why).toEqual({ code: "too_many_jumps", limit: 49 });
});

test("two dice with a lost excess get a snake on 99, and are refused with no snakes", () => {
  expect(generateBoard(standard(1, 8, { finish: "stay" }), random).value.snakes[0][0]).toBe(99);
  expect(generateBoard(standard(0, 8, { finish: "stay" }), random).why).toEqual({ code: "dead_end", square: 99 });
});

test("the solver gives the known mean of an empty board, and finds a wall of snakes", () => {
  const empty = { squares: 100, snakes: [], ladders: [], rules: standardRules };
  expect(meanTurns(chainOf(empty), 1)).toBeCloseTo(26.08175746, 7);
  const walled = {
    ...empty,
    snakes: span(94, 99).map((head) => [head, head - 50]),
    rules: { ...standardRules, dice: 1 },
  };
  expect(trapsOf(chainOf(walled))).toEqual(span(1, 93));
});
