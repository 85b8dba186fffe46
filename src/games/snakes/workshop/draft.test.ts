import { assert, expect, test } from "vitest";
import { seededRandomSource } from "../../../engine/chance.ts";
import type { Fields } from "../../../ui/match/view.ts";
import { standardRules } from "../board/board.ts";
import { type Draft, edit } from "./draft.ts";

const { random } = seededRandomSource("draft");
const first: Draft = {
  board: { format: 1, squares: 100, snakes: [[50, 10]], ladders: [], rules: standardRules },
  players: 2,
};

function after(...forms: Fields[]) {
  return forms.reduce((draft: Draft, fields) => {
    const next = edit(draft, fields, random, "en");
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

test("jumps left out by shrinking, in any number of steps, wait through other changes and come back", () => {
  const resize = (squares: number) => ({ accion: "ajustar", casillas: `${squares}` });
  const shrunk = [{ accion: "poner", desde: "3", hasta: "30" }, resize(36), resize(25)];
  const drawn = [...shrunk, { casilla: "2" }, { casilla: "9" }];
  const leftOut = { squares: 100, snakes: [[50, 10]], ladders: [[3, 30]] };
  expect(after(...drawn)).toMatchObject({ board: { squares: 25, snakes: [], ladders: [[2, 9]] }, leftOut });
  expect(after(...drawn, resize(100))).toMatchObject({ leftOut });
  expect(after(...shrunk, { accion: "recuperar" })).toEqual(after(shrunk[0]));
  expect(after(...shrunk, { accion: "descartar" }).leftOut).toBeUndefined();
});

test.each<[string, Fields[]]>([
  ["picked", [{ casilla: "1" }, { casilla: "99" }]],
  ["typed", [{ accion: "poner", desde: "1", hasta: "99" }]],
  ["made by moving an end", [{ casilla: "50" }, { casilla: "1" }]],
])("a ladder from square 1 that is %s moves the start off the board", (_, forms) => {
  expect(after(...forms).board.rules).toEqual({ ...standardRules, start: 0 });
});

test.each([
  [{ accion: "poner", desde: "3", hasta: "3" }, { desde: expect.stringContaining("two different squares") }],
  [{ accion: "poner", desde: "", hasta: "3" }, { desde: expect.stringContaining("two different squares") }],
  [{ accion: "poner", desde: "2.5", hasta: "30" }, { desde: expect.stringContaining("two different squares") }],
  [{ accion: "ajustar", nombre: "x".repeat(41) }, { nombre: expect.stringContaining("40 characters") }],
  [{ accion: "ajustar", casillas: "50" }, { casillas: "Choose one of the options." }],
  [{ accion: "ajustar", jugadores: "5" }, { jugadores: "Choose one of the options." }],
])("%j is refused", (fields, why) => {
  expect(edit(first, fields, random, "en")).toEqual({ ok: false, why });
});
