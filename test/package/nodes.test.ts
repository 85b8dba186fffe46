// What this Node has built, run by each of the releases that the package supports.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import about from "../../package.json" with { type: "json" };
import { environment, lines } from "../support/cli.ts";
import { findNode } from "../support/nodes.ts";
import { scratch } from "../support/scratch.ts";

/** 22.13 is the first with `node:sqlite`, and differs from the later ones. */
const nodes = Object.fromEntries(["20.19", "22.13", "22", "24"].map((version) => [version, findNode(version)]));

/** Lays the package out as npm installs it, less some packages, and gives a way to run its command. */
function install({ without = [] }: { without?: string[] } = {}) {
  const folder = scratch();
  for (const name of about.files) cpSync(name, join(folder, name), { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  for (const name of readdirSync("node_modules").filter((name) => !name.startsWith(".") && !without.includes(name))) {
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name), "junction");
  }
  const env = environment({ NODE_PATH: "" });
  return (node: string, args: string[], input = "") => {
    const cli = join(folder, about.bin.ludoteca);
    const { status, stdout, stderr } = spawnSync(node, [cli, ...args], { cwd: folder, env, input, encoding: "utf8" });
    return { code: status, out: stdout, err: stderr };
  };
}

const succeeds = (words: string) => ({ code: 0, out: expect.stringContaining(words), err: "" });
const tenRolls = (player: string) => lines(...Array(10).fill(player));

describe.for(Object.entries(nodes))("on Node %s", ([version, node]) => {
  test("it gives its version, plays a match and backs it up, with no warning", { skip: !node }, () => {
    const run = install({ without: version === "20.19" ? [] : ["libsql"] });
    expect(spawnSync(node, ["--version"], { encoding: "utf8" }).stdout).toContain(`v${version}.`);
    expect(run(node, ["--version"])).toEqual(succeeds(about.version));
    const rolls = tenRolls("a") + tenRolls("b");
    expect(run(node, ["play", "dice", "--record", "match.json"], rolls)).toEqual(succeeds("B saca un"));
    expect(run(node, ["verify", "match.json"])).toEqual(succeeds("20 pasos comprobados"));
    expect(run(node, ["backup", "copy.db"])).toEqual(succeeds("copy.db"));
  });
});

test.for([
  ["20.19", "24"],
  ["22.13", "20.19"],
])("a match begun on Node %s is finished on Node %s", (versions, { skip }) => {
  const [first, second] = versions.map((version) => nodes[version]);
  skip(!first || !second);
  const run = install();
  expect(run(first, ["play", "dice"], tenRolls("a")).code).toBe(0);
  expect(run(second, ["play", "--resume", "--record", "match.json"], tenRolls("b")).code).toBe(0);
  expect(run(first, ["verify", "match.json"])).toEqual(succeeds("20 pasos comprobados"));
});

test("on Node 20 without libsql, one line says what to install", { skip: !nodes["20.19"] }, () => {
  const run = install({ without: ["libsql"] });
  const refuses = (advice: RegExp) => ({ code: 1, err: expect.stringMatching(advice) });
  expect(run(nodes["20.19"], ["play", "dice"])).toMatchObject(refuses(/^.*libsql.*Instala Node 22\.13.*\n$/));
  expect(run(nodes["20.19"], ["serve", "--port", "0", "--lang", "en"])).toMatchObject(
    refuses(/^.*Install Node 22\.13.*\n$/),
  );
});
