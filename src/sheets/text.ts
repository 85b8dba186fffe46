import { ok, type Result, refuse } from "../engine/result.ts";
import type { SheetProblem } from "./problem.ts";

/** The text of a file, with LF line ends. */
export function decodeText(bytes: Uint8Array, encoding: string, fatal = true): Result<string, SheetProblem> {
  try {
    const decoder = new TextDecoder(encoding, { fatal });
    // Unless it streams, Node 20 reads windows-1252 as Latin-1 and loses €, “ ” and ….
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    return text.includes("\0") ? refuse({ code: "notASheet" }) : ok(text.replace(/\r\n?/g, "\n"));
  } catch (error) {
    return refuse({ code: error instanceof RangeError ? "unknownEncoding" : "wrongEncoding", encoding });
  }
}
