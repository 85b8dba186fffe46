import { fromBufferPromise } from "yauzl";
import { ok, type Result, refuse } from "../engine/result.ts";
import { MAX_UNPACKED_MEGABYTES, MEGABYTE, type SheetProblem } from "./problem.ts";

/** Far more than a workbook has; each one costs time even when it is empty. */
const MAX_ENTRIES = 1000;

/** The files of an archive, by path. It counts the bytes as they come out, since the declared sizes may lie. */
export async function unzip(bytes: Uint8Array): Promise<Result<Map<string, Buffer>, SheetProblem>> {
  const archive = await fromBufferPromise(Buffer.from(bytes), { validateEntrySizes: false });
  if (archive.entryCount > MAX_ENTRIES) return refuse({ code: "notASheet" });
  const files = new Map<string, Buffer>();
  let room = MAX_UNPACKED_MEGABYTES * MEGABYTE;
  for await (const entry of archive.eachEntry()) {
    const chunks: Buffer[] = [];
    for await (const chunk of await archive.openReadStreamPromise(entry)) {
      room -= chunk.length;
      if (room < 0) return refuse({ code: "largeUnpacked" });
      chunks.push(chunk);
    }
    files.set(entry.fileName, Buffer.concat(chunks));
  }
  return ok(files);
}
