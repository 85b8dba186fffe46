import { expect, test } from "vitest";
import { type Board, type Jump, span, standardRules } from "./board.ts";
import { checkBoard } from "./check.ts";
import { classic } from "./classic.ts";

const empty: Board = { format: 1, squares: 100, snakes: [], ladders: [], rules: standardRules };
const oneDie: Board = { ...empty, rules: { ...standardRules, dice: 1 } };

// biome-ignore format: a table
test.each<[string, Jump[], Jump[], number[]]>([
  ["off_board", [], [[90, 101]], [90, 101]],
  ["same_square", [[7, 7]], [], [7]],
  ["snake_up", [[5, 20]], [], [5, 20]],
  ["ladder_down", [], [[20, 5]], [20, 5]],
  ["from_last", [[100, 5]], [], [100, 5]],
  ["shared_start", [[30, 5]], [[30, 50]], [30]],
  ["chained", [[30, 5]], [[10, 30]], [30]],
])("%s is named with its squares and jumps", (code, snakes, ladders, squares) => {
  expect(checkBoard({ ...empty, snakes, ladders })).toEqual([{ code, squares, jumps: expect.arrayContaining([...snakes, ...ladders]) }]);
});

test("jumps may share an end, and touch the first or last square", () => {
  const board: Board = { ...classic, snakes: [...classic.snakes, [50, 6]] };
  expect([checkBoard(board), checkBoard(board, true)]).toEqual([[], []]);
});

test("with two dice and lost rolls, 99 is a dead end, even with a snake that an answer can escape", () => {
  const board: Board = { ...empty, rules: { ...standardRules, finish: "stay" } };
  const deadEnd = [{ code: "dead_end", squares: [99], jumps: [] }];
  expect(checkBoard(board)).toEqual(deadEnd);
  expect(checkBoard({ ...board, snakes: [[99, 50]] })).toEqual([]);
  expect(checkBoard({ ...board, snakes: [[99, 50]] }, true)).toEqual(deadEnd);
});

test("six snakes in a row are a wall, and a ladder over it is no help to whoever fails to climb", () => {
  const snakes = span(94, 99).map((head): Jump => [head, head - 50]);
  expect(checkBoard({ ...oneDie, snakes })).toEqual([{ code: "wall", squares: span(1, 93), jumps: snakes }]);
  const bridged: Board = { ...oneDie, snakes, ladders: [[80, 100]] };
  expect(checkBoard(bridged)).toEqual([]);
  expect(checkBoard(bridged, true)).toMatchObject([{ code: "wall", jumps: snakes }]);
});
