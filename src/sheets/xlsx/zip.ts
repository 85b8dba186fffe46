import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { MEGABYTE } from "../../engine/bytes.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { MAX_UNPACKED_MEGABYTES, type SheetProblem } from "../problem.ts";

/** Far more than a workbook has; each one costs time even when it is empty. */
const MAX_ENTRIES = 1000;
/** Deflate packs at most about 1,000 to 1, so a slice unpacks to 4 MB at most before the limit is checked again. */
const SLICE = 4096;

/** The files of an archive, by path. */
export type Archive = Map<string, Uint8Array>;

/** Guards against zip bombs by counting the bytes as they come out, since the declared sizes may lie. */
export function unzip(bytes: Uint8Array): Result<Archive, SheetProblem> {
  const files: Archive = new Map();
  let [entries, unpacked] = [0, 0];
  const reader = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
      // Some Windows programs write paths with backslashes.
      if (isLast) files.set(file.name.replaceAll("\\", "/"), join(chunks));
    };
    entries++;
    file.start();
  });
  reader.register(UnzipInflate);

  for (let start = 0; start < bytes.length; start += SLICE) {
    reader.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
    if (unpacked > MAX_UNPACKED_MEGABYTES * MEGABYTE) return refuse({ code: "largeUnpacked" });
    if (entries > MAX_ENTRIES) return refuse({ code: "notASheet" });
  }
  // The index at the end is read, with nothing unpacked, because it throws if the download was cut short.
  unzipSync(bytes, { filter: () => false });
  return ok(files);
}

function join(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
