// The built command, run as a user runs it.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { scratch } from "./scratch.ts";

export const CLI = resolve("dist/cli.cjs");

/** This process's environment, less whatever would change what the product does. */
export function environment(changes: Record<string, string> = {}): Record<string, string> {
  const kept = Object.entries(process.env).filter(([name]) => !/^(LC_|LANG$|PORT$|HOST$|NO_COLOR$|npm_)/.test(name));
  return { ...Object.fromEntries(kept), LANG: "es_ES.UTF-8", LUDOTECA_DB: scratch("ludoteca.db"), ...changes };
}

export async function ludoteca(args: string[], input = "", env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { env: environment(env) });
  child.stdin.on("error", () => {}).end(input);
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { out, err, code };
}

export const lines = (...typed: (string | number)[]) => typed.map((line) => `${line}\n`).join("");

/** Waits for a server to print its address. It is killed when the test ends. */
export async function ready(child: ChildProcess) {
  const exited = once(child, "exit");
  const kill = (signal: NodeJS.Signals = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await kill()));
  let log = "";
  child.stderr.on("data", (data) => {
    log += data;
  });
  for await (const line of createInterface({ input: child.stdout })) {
    if (line.startsWith("http://")) return { url: line, port: new URL(line).port, kill, log: () => log };
  }
  throw new Error(`The server did not start: ${log}`);
}

export function serve(...args: string[]) {
  return ready(spawn(process.execPath, [CLI, "serve", "--port", "0", ...args], { env: environment() }));
}
