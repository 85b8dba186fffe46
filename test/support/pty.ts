import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { CLI, environment } from "./cli.ts";

/** Runs the command in a real pseudo-terminal, and shows what an emulator makes of its output. */
export function terminal(args: string[], env: Record<string, string> = {}) {
  const size = { cols: 80, rows: 24 };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const child = spawn(process.execPath, [CLI, ...args], { ...size, name: "xterm-256color", env: environment(env) });
  let output = "";
  child.onData((data) => {
    output += data;
    emulator.write(data);
  });
  const exited = new Promise<number>((resolve) => child.onExit(({ exitCode }) => resolve(exitCode)));
  onTestFinished(async () => {
    child.kill();
    await exited;
  });

  const screen = () =>
    Array.from({ length: emulator.rows }, (_, row) =>
      emulator.buffer.active.getLine(row)?.translateToString(true),
    ).join("\n");
  return {
    screen,
    emulator,
    exited,
    output: () => output,
    type: (keys: string) => child.write(keys),
    shows: (what: string | RegExp) => expect.poll(screen).toMatch(what),
    resize(cols: number, rows: number) {
      emulator.resize(cols, rows);
      child.resize(cols, rows);
    },
  };
}
