// The Node that goes into a download, with the shared libraries that it needs.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";

/** Its message is all that whoever is packaging needs to see. */
export class CannotPackage extends Error {}

export interface NodeProgram {
  executable: string;
  /** What runs it, if it is another system's: `wine`. */
  emulator?: string;
}

export interface Runtime extends NodeProgram {
  version: string;
  platform: string;
  arch: string;
  hasSqlite: boolean;
  /** Every shared library that it loads. */
  libraries: string[];
  /** The folder that it is installed in. */
  prefix: string;
}

const ADVICE = "Package with Node 22.13 or later, from https://nodejs.org or from conda-forge.";

/** What every installation of Linux, macOS or Windows has. */
const SYSTEM_LIBRARIES = [
  /(^|\/)(linux-vdso|ld-linux[\w-]*|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+))\.so/,
  /^\/(usr\/lib\/.*\.dylib$|usr\/lib\/dyld$|System\/)/,
  /^[a-z]:\\windows\\/i,
];

const SELF_DESCRIPTION = `JSON.stringify({
  version: process.version,
  platform: process.platform,
  arch: process.arch,
  hasSqlite: Boolean(process.getBuiltinModule?.('node:sqlite')),
  libraries: process.report.getReport().sharedObjects.filter((file) => !/[\\\\/]node(.exe)?$/.test(file)),
})`;

export function inspectRuntime(node: NodeProgram): Runtime {
  const runtime = describe(node);
  if (!runtime.hasSqlite) throw new CannotPackage(`Node ${runtime.version} has no node:sqlite. ${ADVICE}`);
  return runtime;
}

function describe({ executable, emulator }: NodeProgram): Runtime {
  const folder = mkdtempSync(join(tmpdir(), "ludoteca-node-"));
  try {
    // The answer comes in a file, since Node under Wine cannot write to a Unix pipe.
    const script = `fs.writeFileSync('node.json', ${SELF_DESCRIPTION.replaceAll("\n", "")})`;
    const args = [...(emulator ? [executable] : []), "--no-warnings", "--eval", script];
    // A library that is found only through these variables would not be found on another machine.
    const env = { ...process.env, LD_LIBRARY_PATH: undefined, LD_PRELOAD: undefined, DYLD_LIBRARY_PATH: undefined };
    execFileSync(emulator ?? executable, args, { cwd: folder, env, stdio: emulator ? "ignore" : "pipe" });
    const described: Omit<Runtime, keyof NodeProgram | "prefix"> = JSON.parse(
      readFileSync(join(folder, "node.json"), "utf8"),
    );
    const prefix = resolve(dirname(realpathSync(executable)), described.platform === "win32" ? "." : "..");
    return { ...described, executable, emulator, prefix };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export const isFromConda = ({ prefix }: Runtime): boolean => existsSync(join(prefix, "conda-meta"));

const isInside = (folder: string, file: string) => resolve(file).startsWith(folder + sep);

/**
 * Copies Node into a folder. conda-forge's is a small executable that looks for its libraries in ../lib,
 * so they go along. The copy is then run, to see that it needs nothing else of this machine.
 */
export function copyRuntime(runtime: Runtime, folder: string): void {
  const { prefix, platform, libraries, emulator } = runtime;
  const executable = join(folder, platform === "win32" ? "node.exe" : "bin/node");
  copy(runtime.executable, executable);
  const own = isFromConda(runtime) ? libraries.filter((file) => isInside(prefix, file)) : [];
  for (const file of own) copy(file, join(folder, relative(prefix, file)));

  const missing = missingLibraries({ executable, emulator }, folder);
  if (missing) throw new CannotPackage(`This Node would not run on another machine: ${missing}\n${ADVICE}`);
}

function copy(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(from, to);
}

function missingLibraries(node: NodeProgram, folder: string): string {
  try {
    const isCarried = (file: string) => isInside(folder, file) || SYSTEM_LIBRARIES.some((name) => name.test(file));
    const missing = describe(node).libraries.filter((file) => !isCarried(file));
    return missing.length > 0 ? `it needs ${missing.join(", ")}` : "";
  } catch (error) {
    return `its copy does not start. ${String(error).trim().split("\n").at(-1)}`;
  }
}
