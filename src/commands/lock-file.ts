// A lock between processes: whoever creates the file holds it.
import { rm, stat, writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";

const RETRY_MS = 100;
/** A lock is held for a moment, so one this old was left by a process that was killed. */
const STALE_MS = 15_000;

/** Waits for the lock, and gives the function that releases it. Calling that again does nothing. */
export async function acquireLock(file: string): Promise<() => Promise<void>> {
  while (!(await createIfAbsent(file, ""))) {
    if (await isStale(file)) await rm(file, { force: true });
    else await setTimeout(RETRY_MS);
  }
  let released: Promise<void> | undefined;
  return () => (released ??= rm(file, { force: true }));
}

/** Writes a private file, unless there is one. Of several processes that try at once, only one gets true. */
export async function createIfAbsent(file: string, content: string): Promise<boolean> {
  try {
    await writeFile(file, content, { flag: "wx", mode: 0o600, flush: true });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

async function isStale(file: string): Promise<boolean> {
  const found = await stat(file).catch(() => undefined);
  // A clock that was set back leaves the file in the future.
  return found !== undefined && Math.abs(Date.now() - found.mtimeMs) > STALE_MS;
}
