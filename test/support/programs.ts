// Finds the programs that the slow tests need, and installs them where that can be done without asking.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of some programs that is on the PATH. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");

export function install(name: string, command: string): void {
  console.log(`${name} was not found. Installing it: ${command}`);
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

export const aptInstall = (packages: string) => `apt-get update -qq && apt-get install -y -qq ${packages}`;

interface OptionalProgram {
  name: string;
  find(): string | undefined;
  /** The environment variable that says where it is. When that is set, nothing is installed. */
  variable: string;
  /** What the variable should hold. */
  holds: string;
  debianPackages: string;
  /** The tests that are skipped without it. */
  tests: string;
}

/** Installs a missing program, or else says which tests are skipped. In CI a skip is an error. */
export function provide({ name, find, variable, holds, debianPackages, tests }: OptionalProgram): void {
  if (!find() && !process.env[variable] && canUseApt) install(name, aptInstall(debianPackages));
  if (find()) return;
  const advice = `Install it, or set ${variable} to ${holds}.`;
  if (process.env.CI) throw new Error(`${name} was not found, and CI may not skip its tests. ${advice}`);
  console.warn(`${name} was not found, so these are SKIPPED: ${tests}. ${advice}`);
}
