import { assert, expect, test } from "vitest";
import { seededLuck } from "../../../engine/chance.ts";
import type { Fields } from "../../../web/view.ts";
import { standardRules } from "../board/board.ts";
import { type Draft, edit } from "./draft.ts";

const { random } = seededLuck("draft");
const first: Draft = {
  board: { format: 1, squares: 100, snakes: [[50, 10]], ladders: [], rules: standardRules },
  players: 2,
};

function after(...forms: Fields[]) {
  return forms.reduce((draft: Draft, fields) => {
    const next = edit(draft, fields, random);
    assert(next.ok);
    return next.value;
  }, first);
}

// biome-ignore format: a table
test.each([
  ["two squares upwards make a ladder", [4, 14], [[50, 10]], [[4, 14]]],
  ["two squares downwards make a snake", [14, 4], [[50, 10], [14, 4]], []],
  ["a new jump may end where another does", [2, 10], [[50, 10]], [[2, 10]]],
  ["the same square twice makes nothing", [4, 4], [[50, 10]], []],
  ["a head moves", [50, 70], [[70, 10]], []],
  ["a tail moved above its head makes a ladder", [10, 70], [], [[50, 70]]],
  ["picking the other end takes hold of that one", [50, 10, 20], [[50, 20]], []],
  ["a square off the board is no pick", [4, 101], [[50, 10]], []],
])("%s", (_, picks, snakes, ladders) => {
  const draft = after(...picks.map((square) => ({ casilla: `${square}` })));
  expect(draft).toEqual({ board: { ...first.board, snakes, ladders }, players: 2 });
});

test("a smaller board keeps the jumps that fit", () => {
  const { board } = after({ accion: "poner", desde: "3", hasta: "20" }, { accion: "ajustar", casillas: "25" });
  expect(board).toMatchObject({ squares: 25, snakes: [], ladders: [[3, 20]] });
});

test.each([
  [{ accion: "poner", desde: "3", hasta: "3" }, "two_squares"],
  [{ accion: "poner", desde: "", hasta: "3" }, "two_squares"],
  [{ accion: "poner", desde: "2.5", hasta: "30" }, "two_squares"],
  [{ accion: "ajustar", nombre: "x".repeat(41) }, "long_name"],
])("%j is refused", (fields, why) => {
  expect(edit(first, fields, random)).toEqual({ ok: false, why });
});
