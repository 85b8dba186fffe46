// A server in a process of its own. Where `taskset` exists, it has the first core and the load has the second.
import { spawn, spawnSync } from "node:child_process";
import { on, once } from "node:events";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { buildSync } from "esbuild";

/** CPU time in microseconds, and the most memory ever resident. */
export interface Usage {
  user: number;
  system: number;
  peakBytes: number;
  /** The event loop's longest delay since the last reading, if METER_EVENT_LOOP is set. */
  longestHoldMs: number;
}

export interface Server {
  url: string;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

const pin = (pid: number | undefined, core: number) => spawnSync("taskset", ["-apc", `${core}`, `${pid}`]).status === 0;

export const pinned = pin(process.pid, 1);

/** Compiles a server beforehand, as the product is, and gives its file. */
export function built(source: string): string {
  const outfile = join(import.meta.dirname, "node_modules/.built", `${basename(source)}.mjs`);
  const entryPoints = [join(import.meta.dirname, source)];
  buildSync({ entryPoints, outfile, bundle: true, packages: "external", platform: "node", format: "esm" });
  return outfile;
}

/** Runs Node with some arguments, and waits for it to print its URL. */
export async function startServer(args: readonly string[], env: Record<string, string> = {}): Promise<Server> {
  const child = spawn(process.execPath, ["--require", join(import.meta.dirname, "meter.cjs"), ...args], {
    env: { ...process.env, NODE_ENV: "production", LUDOTECA_LOG: "error", ...env },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const kill = () => child.kill();
  process.once("exit", kill);
  pin(child.pid, 0);

  for await (const url of child.stdout ? createInterface({ input: child.stdout }) : []) {
    if (!url.startsWith("http://")) continue;
    return {
      url,
      async usage() {
        child.send("usage");
        // Colyseus sends messages of its own, for a process manager.
        for await (const [message] of on(child, "message")) if (message.peakBytes) return message;
      },
      async stop() {
        process.off("exit", kill);
        kill();
        await exited;
      },
    };
  }
  throw new Error(`The server did not start: node ${args.join(" ")}`);
}
