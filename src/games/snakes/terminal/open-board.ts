// The board file that a command line names.
import type { Embedded } from "../../../http/embedded.ts";
import type { Call } from "../../game.ts";
import type { Board } from "../board/board.ts";
import { playable } from "../board/check.ts";
import { makeLink } from "../files/make-link.ts";
import { readBoard } from "../files/read.ts";
import { explainBoard } from "../text/explain.ts";
import { flaggedRules } from "./flags.ts";

export async function openBoard({ file, flags, shell, lang }: Call): Promise<Board> {
  const board = readBoard({ bytes: await shell.read(file), rules: flaggedRules(flags), lang });
  return board.ok ? board.value : shell.fail(`${file}: ${board.why}`);
}

export async function openPlayable(call: Call): Promise<Board> {
  const { file, flags, shell, lang } = call;
  const board = playable(await openBoard(call), flags.ask === "jumps");
  return board.ok ? board.value : shell.fail(`${file}: ${explainBoard(board.why, lang)}`);
}

export async function embeddedBoard(call: Call): Promise<Embedded> {
  const file = call.flags.board;
  return typeof file === "string" ? { board: makeLink(await openPlayable({ ...call, file })) } : {};
}
