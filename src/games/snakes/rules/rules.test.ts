import { expect, test } from "vitest";
import { storedDraws } from "../../../engine/random.ts";
import { standardRules } from "../board/board.ts";
import { narrator } from "../text/narrator.ts";
import { rules } from "./rules.ts";

const seats = [{ name: "Ana" }, { name: "Luis" }];

/** Ana rolls some dice, on a board with some jumps and house rules. */
function roll(positions: number[], dice: number[], { snakes = [], ladders = [], ...house } = {}) {
  const setup = { board: { format: 1, squares: 100, snakes, ladders, rules: { ...standardRules, ...house } } };
  const before = { ...rules.start(setup, 2, storedDraws([])), positions };
  const { state, events } = rules.play(setup, before, 0, { type: "roll" }, storedDraws(dice)).value;
  return {
    ...state,
    winners: rules.winners(state),
    sentence: narrator.sentence({ name: "Ana", events }, { players: seats }, "es"),
  };
}

test("tokens start on the first square, and move in turn by the sum of two dice", () => {
  expect(rules.start({ board: { rules: standardRules } }, 3, storedDraws([]))).toMatchObject({
    positions: [1, 1, 1],
    turn: 0,
  });
  expect(roll([1, 1], [4, 3])).toMatchObject({ positions: [8, 1], turn: 1, sentence: "Ana saca 7 y avanza a la 8." });
});

test("only an exact hundred wins, and the excess bounces back", () => {
  expect(roll([94, 1], [3, 3])).toMatchObject({ positions: [100, 1], winners: [0] });
  expect(roll([94, 1], [4, 3])).toMatchObject({ positions: [99, 1], winners: null });
  expect(roll([96, 1], [3, 3]).positions).toEqual([98, 1]);
});

test("a ladder to the last square wins", () => {
  expect(roll([74, 1], [3, 3], { ladders: [[80, 100]] })).toMatchObject({ positions: [100, 1], winners: [0] });
});

test("a snake takes a token that bounces onto it, and the sentence ends where the token does", () => {
  expect(roll([94, 1], [4, 3], { snakes: [[99, 80]] })).toMatchObject({
    positions: [80, 1],
    sentence: "Ana saca 7, rebota hasta la 99 y baja por la serpiente a la 80.",
  });
});

test("a token on the final square goes to where the mover began, unless the swap is off", () => {
  expect(roll([10, 30], [2, 3], { ladders: [[15, 30]] }).positions).toEqual([30, 10]);
  expect(roll([10, 30], [2, 3], { ladders: [[15, 30]], swap: false }).positions).toEqual([30, 30]);
});

test("a token never swaps with itself, nor on the start square", () => {
  expect(roll([99, 1], [1, 1])).toMatchObject({ positions: [99, 1], sentence: "Ana saca 2 y rebota hasta la 99." });
  expect(roll([10, 1], [2, 3], { snakes: [[15, 1]] }).positions).toEqual([1, 1]);
  expect(roll([0, 1], [1], { dice: 1, start: 0 }).positions).toEqual([1, 0]);
});

test("by house rule, an excess roll is lost or wins", () => {
  expect(roll([96, 1], [3, 3], { finish: "stay" })).toMatchObject({ positions: [96, 1], turn: 1 });
  expect(roll([96, 1], [3, 3], { finish: "pass" })).toMatchObject({ positions: [100, 1], winners: [0] });
});

test("by house rule, doubles or a six with one die roll again", () => {
  const turns = [
    [[2, 2], 2],
    [[6, 1], 2],
    [[6], 1],
    [[5], 1],
  ].map(([dice, count]) => roll([1, 1], dice, { again: true, dice: count }).turn);
  expect(turns).toEqual([0, 1, 0, 1]);
  expect(roll([1, 1], [2, 2]).turn).toBe(1);
});
