// Lays a download out in a temporary folder, and zips it.
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { licences } from "./licences.ts";
import { copyProgram } from "./program.ts";
import { CannotPackage, copyRuntime, inspectRuntime, type NodeProgram } from "./runtime.ts";

/** By `process.platform`. Finder runs a shell script in a window if its name ends in .command. */
const SYSTEMS: Record<string, { name: string; launcher: string; source: string; newline: string }> = {
  linux: { name: "linux", launcher: "Ludoteca.sh", source: "launcher.sh", newline: "\n" },
  darwin: { name: "macos", launcher: "Ludoteca.command", source: "launcher.sh", newline: "\n" },
  win32: { name: "windows", launcher: "Ludoteca.cmd", source: "launcher.cmd", newline: "\r\n" },
};

/** The number by which a zip says that its attributes are Unix's, so that programs stay executable. */
const MADE_ON_UNIX = 3;

/** Gives the path of the zip. */
export async function makeDownload(node: NodeProgram, outFolder: string): Promise<string> {
  const runtime = inspectRuntime(node);
  const system = SYSTEMS[runtime.platform];
  if (!system) throw new CannotPackage(`There is no download for ${runtime.platform}.`);

  const stage = realpathSync(mkdtempSync(join(tmpdir(), "ludoteca-package-")));
  try {
    copyRuntime(runtime, join(stage, "programa/node"));
    await copyProgram(join(stage, "programa"));
    writeFileSync(join(stage, "licencias.txt"), licences(runtime));
    const launcher = readFileSync(new URL(system.source, import.meta.url), "utf8");
    writeFileSync(join(stage, system.launcher), launcher.replace(/\r?\n/g, system.newline), { mode: 0o755 });

    const file = join(outFolder, `ludoteca-${system.name}-${runtime.arch}.zip`);
    mkdirSync(outFolder, { recursive: true });
    writeFileSync(file, zipSync(filesIn(stage)));
    return file;
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

function filesIn(folder: string): Zippable {
  const files: Zippable = {};
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const stats = statSync(join(folder, name));
    if (!stats.isFile()) continue;
    // Everyone may read it, whatever the umask of whoever packages. The mode goes in the upper 16 bits.
    const mode = stats.mode & 0o100 ? 0o100755 : 0o100644;
    files[`Ludoteca/${name.replaceAll(sep, "/")}`] = [
      readFileSync(join(folder, name)),
      { os: MADE_ON_UNIX, attrs: mode * 2 ** 16 },
    ];
  }
  return files;
}
