import { expect, test } from "vitest";
import { ok, refuse } from "../../../engine/result.ts";
import { type Board, standardRules } from "../board/board.ts";
import { classic } from "../board/classic.ts";
import { parseLink } from "./link.ts";
import { makeLink } from "./make-link.ts";

const small: Board = { format: 1, squares: 36, snakes: [[16, 6]], ladders: [], rules: standardRules };

test("a link can be read by eye", () => {
  expect(makeLink({ ...small, name: "My board" })).toBe("36_16-6__dice2.start1.bounce.swap_My_board");
});

test.each([classic, small, { ...small, name: "Ñu_~ 100%20 (🦊)!", rules: { ...standardRules, again: true } }])(
  "a link holds the whole board, and needs no escaping (%#)",
  (board) => {
    const link = makeLink(board);
    expect(encodeURIComponent(link)).toBe(link);
    expect(parseLink(link)).toEqual(ok(board));
  },
);

test.each(["", "36_16-6__dice2.start1.bounce", "37___dice2.start1.pass.swap", "36___dice2.start1.pass.swap_~C3"])(
  "the link '%s' is refused",
  (link) => expect(parseLink(link)).toEqual(refuse({ code: "bad_link" })),
);
