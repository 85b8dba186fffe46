import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A path in a new folder, which is removed when the test ends. */
export function scratch(name = ""): string {
  const folder = mkdtempSync(join(tmpdir(), "ludoteca-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return join(folder, name);
}
