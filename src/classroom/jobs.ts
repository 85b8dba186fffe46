// What would hold the server up, and so runs in its other thread.
import { readQuestions } from "../questions/import/read.ts";

export function read({ bytes, encoding }: { bytes: Uint8Array; encoding: string }): ReturnType<typeof readQuestions> {
  return readQuestions(bytes, encoding);
}
