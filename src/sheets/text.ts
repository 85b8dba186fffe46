import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { ok, type Result, refuse } from "../engine/result.ts";
import type { SheetProblem } from "./problem.ts";

/** The text of a file, with LF line ends. A byte order mark, as on UTF-16 from Windows, overrules `encoding`. */
export function decodeText(bytes: Uint8Array, encoding: string, fatal = true): Result<string, SheetProblem> {
  let text: string;
  try {
    text = legacyHookDecode(bytes, encoding);
  } catch {
    return refuse({ code: "unknownEncoding", encoding });
  }
  if (fatal && isGarbled(text)) return refuse({ code: "wrongEncoding", encoding });
  return text.includes("\0") ? refuse({ code: "notASheet" }) : ok(text.replace(/\r\n?/g, "\n"));
}

/** A decoder puts the replacement character, U+FFFD, for bytes that mean nothing in its encoding. */
export function isGarbled(text: string): boolean {
  return text.includes("\ufffd");
}
