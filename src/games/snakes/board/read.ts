// A board from a file of any kind, which is told by its content and not by its name.
import { type Result, refuse } from "../../../engine/result.ts";
import type { Lang } from "../../../i18n/language.ts";
import { explainSheet } from "../../../sheets/messages.ts";
import { readSheet } from "../../../sheets/sheet.ts";
import { decodeText } from "../../../sheets/text.ts";
import type { Board, HouseRules } from "./board.ts";
import { explainBoard } from "./explain.ts";
import { parseBoardJson } from "./format.ts";
import { parseBoardRows } from "./rows.ts";

/** Also with a comment or a code fence above it, so that the complaint is about JSON and not about rows. */
const LOOKS_LIKE_JSON = /^\s*[{[]|"snakes"\s*:/;

export interface BoardFile {
  bytes: Uint8Array;
  /** They override the file's own. */
  rules?: Partial<HouseRules>;
  lang: Lang;
}

/** The board, traps and all, or what is wrong with the file. */
export async function readBoard({ bytes, rules, lang }: BoardFile): Promise<Result<Board, string>> {
  if (LOOKS_LIKE_JSON.test(new TextDecoder().decode(bytes))) {
    const text = decodeText(bytes, "utf-8");
    const board = text.ok ? parseBoardJson(text.value, rules) : refuse({ code: "not_json" });
    return board.ok ? board : refuse(explainBoard(board.why, lang));
  }
  // Only a sheet's digits and plain headers count, so a title in Excel's own code page may be garbled.
  const rows = await readSheet(bytes, "utf-8", false);
  if (!rows.ok) return refuse(explainSheet(rows.why, lang));
  const board = parseBoardRows(rows.value, rules);
  return board.ok ? board : refuse(explainBoard(board.why, lang));
}
