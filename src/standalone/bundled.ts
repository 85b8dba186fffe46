// What the build puts into the file, in place of a server's folder.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { nextTurn } from "../engine/event-loop.ts";
import type { JobRunner } from "../http/host.ts";

/** The globals that a page's script sees in place of the window's own, so that all it starts can be stopped. */
export interface ScriptScope {
  pageHost: typeof import("../ui/browser/host.ts");
  setTimeout(work: () => void, delay?: number): number;
  setInterval(work: () => void, delay?: number): number;
  requestAnimationFrame(work: FrameRequestCallback): number;
}

export interface Bundled {
  /** Each runs a page's script from its first line, and gives its exports. */
  scripts: Record<string, (scope: ScriptScope) => unknown>;
  /** The source of each worker. */
  workers: Record<string, string>;
  jobs: Record<string, () => Promise<Record<string, (input: unknown) => never>>>;
  /** In base64. */
  files: Record<string, string>;
}

export function find<T>(all: Record<string, T>, name: string): T {
  const found = all[name];
  if (found === undefined) throw new Error(`The build has not bundled ${name}`);
  return found;
}

export function readBundledFile({ files }: Bundled, name: string): Uint8Array<ArrayBuffer> {
  return fromBase64(find(files, name));
}

/** Only the visitor who asked waits for a job here. A worker would need its own copy of the jobs' code. */
export function runJobsHere({ jobs }: Bundled): JobRunner {
  return {
    of: (module) => async (name, input) => {
      await nextTurn();
      return find(await find(jobs, module)(), name)(input);
    },
  };
}
