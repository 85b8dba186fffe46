import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CLI } from "../support/cli.ts";
import { CTRL_Z, ENTER, pseudoTerminal } from "../support/pty.ts";
import { scratch } from "../support/scratch.ts";

/** Job control needs a shell. Like `npm run play`, the job has a parent process, which must stop too. */
async function diceInShell() {
  const pidFile = scratch("pid");
  const env = { PS1: "shell> ", HISTFILE: scratch("history"), NODE: process.execPath, CLI, PID_FILE: pidFile };
  const shell = pseudoTerminal("bash", ["--norc", "--noediting"], env);
  await shell.shows("shell>");
  return {
    ...shell,
    async start({ withParent }: { withParent: boolean }) {
      const game = `sh -c 'echo $$ > "$PID_FILE"; exec "$NODE" "$CLI" play dice'`;
      shell.type((withParent ? `(${game}; true)` : game) + ENTER);
      await shell.shows("Tiradas: 10");
      shell.type("a");
      await shell.shows(/A saca.*Salir/s);
      return Number(readFileSync(pidFile, "utf8"));
    },
  };
}

describe.skipIf(process.platform === "win32")("job control", () => {
  test.each(["Ctrl+Z", "SIGTSTP"])("%s gives the terminal back, and fg brings the match back whole", async (how) => {
    const shell = await diceInShell();
    const pid = await shell.start({ withParent: how === "Ctrl+Z" });
    const match = shell.screen();
    for (const round of [1, 2]) {
      if (how === "Ctrl+Z") shell.type(CTRL_Z);
      else process.kill(pid, "SIGTSTP");
      await shell.shows(/shell> *\n*$/);
      expect(shell.emulator.buffer.active.type).toBe("normal");
      expect(shell.emulator.modes).toMatchObject({ bracketedPasteMode: false, wraparoundMode: true });
      shell.type(`echo $((${round} * 111))${ENTER}`);
      await shell.shows(`\n${round * 111}`);
      shell.type(`fg${ENTER}`);
      await expect.poll(shell.screen).toBe(match);
    }
    shell.type("b");
    await shell.shows(/Tiradas: 9 +Tiradas: 9/);
  });

  test("a window resized meanwhile is filled", async () => {
    const shell = await diceInShell();
    await shell.start({ withParent: false });
    shell.type(CTRL_Z);
    await shell.shows(/shell> *\n*$/);
    shell.resize(100, 30);
    shell.type(`fg${ENTER}`);
    await expect.poll(() => shell.screen().split("\n")[29]).toContain("Salir");
  });

  test("SIGSTOP cannot be caught, but fg still repairs the screen and the keyboard", async () => {
    const shell = await diceInShell();
    const pid = await shell.start({ withParent: false });
    const match = shell.screen();
    process.kill(pid, "SIGSTOP");
    await shell.shows("shell>");
    shell.type(`fg${ENTER}`);
    await expect.poll(shell.screen).toBe(match);
    shell.type("b");
    await shell.shows(/Tiradas: 9 +Tiradas: 9/);
  });
});
