import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { CLI, environment } from "./cli.ts";

export const [ENTER, DOWN, RIGHT, CTRL_C, CTRL_Z] = ["\r", "\x1b[B", "\x1b[C", "\x03", "\x1a"];

/** Runs the built command in a pseudo-terminal. */
export function terminal(args: string[], env: Record<string, string> = {}) {
  return pseudoTerminal(process.execPath, [CLI, ...args], env);
}

/** Goes through the snakes menu, as far as the first turn. */
export async function startSnakes(names: string[], flags: string[] = [], env = {}) {
  const game = terminal(["play", "snakes", "--seed", "ludoteca", ...flags], env);
  await game.shows("Un poco de historia");
  game.type(` 1${names.length}${ENTER}${names.map((name) => name + ENTER).join("")}${ENTER}5`);
  await game.shows(`Turno de ${names[0]}`);
  return game;
}

export async function expectRestored(game: ReturnType<typeof terminal>) {
  expect(await game.exited).toBe(0);
  await expect.poll(() => game.emulator.buffer.active.type).toBe("normal");
  expect(game.output().lastIndexOf("\x1b[?25h")).toBeGreaterThan(game.output().lastIndexOf("\x1b[?25l"));
  expect(game.emulator.modes.bracketedPasteMode).toBe(false);
}

/** Runs a program in a real pseudo-terminal, and shows what an emulator makes of its output. */
export function pseudoTerminal(program: string, args: string[], env: Record<string, string> = {}) {
  const size = { cols: 80, rows: 24 };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const child = spawn(program, args, { ...size, name: "xterm-256color", env: environment(env) });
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
    /** As a terminal does, it brackets the text only if the program has asked for that. */
    paste: (text: string) => child.write(emulator.modes.bracketedPasteMode ? `\x1b[200~${text}\x1b[201~` : text),
    kill: (signal: string) => child.kill(signal),
    shows: (what: string | RegExp) => expect.poll(screen).toMatch(what),
    resize(cols: number, rows: number) {
      emulator.resize(cols, rows);
      child.resize(cols, rows);
    },
  };
}
