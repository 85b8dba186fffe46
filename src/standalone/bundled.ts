// What the build puts into the file, in place of a server's folder.
import { nextTurn } from "../engine/event-loop.ts";
import type { JobRunner } from "../http/host.ts";
import { runScript, unpackBytes, unpackText } from "./unpack.ts";

/** The globals that a page's script sees in place of the window's own, so that all it starts can be stopped. */
export interface ScriptScope {
  pageHost: typeof import("../ui/browser/host.ts");
  setTimeout(work: () => void, delay?: number): number;
  setInterval(work: () => void, delay?: number): number;
  requestAnimationFrame(work: FrameRequestCallback): number;
}

type JobModules = Record<string, () => Promise<Record<string, (input: unknown) => never>>>;

/** Lazy loading: a part is unpacked and compiled only when it is first wanted, so the home page does not wait for it. */
export class Bundled {
  /** By id, such as `script:dice`. They are read at the start, because the first page replaces the document. */
  readonly #packed = new Map(
    Array.from(document.querySelectorAll("script[type='text/plain']"), (part) => [part.id, part.textContent ?? ""]),
  );
  readonly #exported = new Map<string, unknown>();

  get scriptNames(): string[] {
    return [...this.#packed.keys()].flatMap((id) => /^script:(.+)/.exec(id)?.[1] ?? []);
  }

  /** A function that runs a page's script from its first line, and gives its exports. */
  script(name: string): (scope: ScriptScope) => unknown {
    return this.#exportOf(`script:${name}`);
  }

  workerSource(name: string): string {
    return unpackText(this.#part(`worker:${name}`));
  }

  file(name: string): Uint8Array<ArrayBuffer> {
    return new Uint8Array(unpackBytes(this.#part(`file:${name}`)));
  }

  /** Jobs run on the page's own thread: only the visitor who asked for one can be kept waiting here. */
  readonly jobs: JobRunner = {
    of: (module) => async (name, input) => {
      await nextTurn();
      const job = (await this.#exportOf<JobModules>("jobs")[module]?.())?.[name];
      if (!job) throw new Error(`${module} has no job ${name}`);
      return job(input);
    },
  };

  /** The build makes such a part leave its value on its own element, as `exported`. */
  #exportOf<T>(id: string): T {
    if (!this.#exported.has(id)) this.#exported.set(id, Reflect.get(runScript(unpackText(this.#part(id))), "exported"));
    return this.#exported.get(id) as T;
  }

  #part(id: string): string {
    const packed = this.#packed.get(id);
    if (packed === undefined) throw new Error(`The build has not bundled ${id}`);
    return packed;
  }
}
