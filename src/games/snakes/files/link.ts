// A whole board as text that a URL never escapes: squares, snakes, ladders, rules and any name.
//   100_16-6.47-26_4-14_dice2.start1.bounce.swap_My_board
import { type Result, refuse } from "../../../engine/result.ts";
import type { Board, Jump } from "../board/board.ts";
import { type FormatProblem, parseBoard } from "./format.ts";

export type LinkProblem = { code: "bad_link" } | Extract<FormatProblem, { code: "bad_jumps" }>;

const JUMPS = String.raw`((?:\d+-\d+(?:\.\d+-\d+)*)?)`;
const RULES = String.raw`dice(\d)\.start(\d)\.([a-z]+)(\.again)?\.(swap|noswap)`;
const LINK = new RegExp(String.raw`^(\d+)_${JUMPS}_${JUMPS}_${RULES}(?:_([\w~]+))?$`);

export function makeLink({ squares, snakes, ladders, rules, name }: Board): string {
  const { dice, start, finish, again, swap } = rules;
  // The swap is always written, so that a link that was cut short is never read as another game.
  const words = [`dice${dice}`, `start${start}`, finish, ...(again ? ["again"] : []), swap ? "swap" : "noswap"];
  return [squares, makeJumps(snakes), makeJumps(ladders), words.join("."), ...(name ? [makeName(name)] : [])].join("_");
}

export function parseLink(link: string): Result<Board, LinkProblem> {
  const [, squares, snakes = "", ladders = "", dice, start, finish, again, swap, name = ""] = LINK.exec(link) ?? [];
  const board = parseBoard({
    name: parseName(name),
    squares: Number(squares),
    snakes: parseJumps(snakes),
    ladders: parseJumps(ladders),
    rules: { dice: Number(dice), start: Number(start), finish, again: again !== undefined, swap: swap === "swap" },
  });
  return board.ok ? board : refuse(board.why.code === "bad_jumps" ? board.why : { code: "bad_link" });
}

function makeJumps(jumps: readonly Jump[]): string {
  return jumps.map((jump) => jump.join("-")).join(".");
}

function parseJumps(text: string): number[][] {
  return text ? text.split(".").map((jump) => jump.split("-").map(Number)) : [];
}

/** Percent-encoding with a tilde for the percent sign, so that it survives being decoded on the way. */
function makeName(name: string): string {
  return encodeURIComponent(name)
    .replace(/[^a-z\d%]/gi, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%20", "_")
    .replaceAll("%", "~");
}

/** Null, which no board takes as a name, if an escape is broken. */
function parseName(text: string): string | null {
  try {
    return decodeURIComponent(text.replaceAll("_", " ").replaceAll("~", "%"));
  } catch {
    return null;
  }
}
