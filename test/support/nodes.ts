// Other releases of Node, for the tests that run the product on each one that it supports.
// As a script, it prints the path of one: tsx test/support/nodes.ts 24
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";

const variableFor = (version: string) => `LUDOTECA_NODE_${version.replace(".", "_")}`;

/** The path of a Node such as "24" or "20.19": the one that its variable names, this one, or conda-forge's. */
export function findNode(version: string): string | undefined {
  const named = process.env[variableFor(version)];
  if (named) return named;
  if (process.version.startsWith(`v${version}.`)) return process.execPath;
  const installed = installNode(version);
  if (installed) return installed;

  const advice = `Install micromamba, or set ${variableFor(version)} to the path of that node.`;
  if (process.env.CI) throw new Error(`Node ${version} was not found, and CI may not skip its tests. ${advice}`);
  console.warn(`Node ${version} was not found: the tests that need it are SKIPPED. ${advice}`);
  return undefined;
}

function installNode(version: string): string | undefined {
  const folder = join(envPaths("ludoteca-tests", { suffix: "" }).cache, `node-${version}`);
  const node = join(folder, process.platform === "win32" ? "node.exe" : "bin/node");
  if (!existsSync(node)) {
    const args = ["create", "--quiet", "-y", "-p", folder, "-c", "conda-forge", `nodejs=${version}`];
    // Its progress goes to standard error, since the script's output is the path alone.
    spawnSync("micromamba", args, { stdio: ["ignore", 2, 2] });
  }
  return existsSync(node) ? node : undefined;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const node = findNode(process.argv[2] ?? "24");
  if (node) console.log(node);
  else process.exitCode = 1;
}
