import { expect, test } from "vitest";
import { ok } from "../../../engine/result.ts";
import { standardRules } from "../board/board.ts";
import { parseBoard } from "./format.ts";
import { parseBoardJson } from "./json.ts";

const bare = { snakes: [], ladders: [] };

test("only the jumps are required", () => {
  const board = { format: 1, squares: 100, ...bare, rules: standardRules };
  expect(parseBoardJson(`\uFEFF${JSON.stringify(bare)}`)).toEqual(ok(board));
});

test("a jump from square 1 moves the start off the board, and overrides beat the file", () => {
  const file = { snakes: [], ladders: [[1, 38]], name: " Ma\u0007r ", rules: { dice: 1, again: true } };
  const rules = { ...standardRules, start: 0, dice: 1 };
  expect(parseBoard(file, { again: false, dice: undefined })).toMatchObject(ok({ name: "Mar", rules }));
});

test.each([
  [undefined, { code: "broken_json", line: 1 }],
  [7, { code: "bad_field", field: "" }],
  [{ snakes: [] }, { code: "missing_field", field: "ladders" }],
  [
    { ...bare, rules: { die: 1 } },
    { code: "unknown_field", field: "rules.die" },
  ],
  [
    { ...bare, snakes: [[9, 2.5]] },
    { code: "bad_field", field: "snakes.0.1" },
  ],
  [
    { ...bare, name: "a".repeat(41) },
    { code: "long_name", limit: 40 },
  ],
  [
    { ...bare, squares: 25, snakes: [[30, 2]] },
    { code: "bad_jumps", problems: [{ code: "off_board" }] },
  ],
])("%j is refused", (data, why) => {
  expect(parseBoardJson(JSON.stringify(data) ?? "")).toMatchObject({ ok: false, why });
});

test("all of a board's name counts towards its limit, even an ending that tells players apart", () => {
  const named = (name: string) => parseBoard({ name, snakes: [], ladders: [] });
  expect(named("a".repeat(40)).ok).toBe(true);
  expect(named(`${"a".repeat(40)} (2)`).why).toEqual({ code: "long_name", limit: 40 });
});
