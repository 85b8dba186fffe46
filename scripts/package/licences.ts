// The licences of everything in a download, as one text.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CannotPackage, isFromConda, type Runtime } from "./runtime.ts";

const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
/** A development dependency, whose files the build copies. */
const FONT = "node_modules/@fontsource/fredoka";

interface NpmPackage {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

interface CondaPackage {
  name: string;
  version: string;
  license: string;
  files: string[];
  extracted_package_dir: string;
}

const read = (file: string) => readFileSync(file, "utf8");
const section = (title: string, texts: string[]) => ["=".repeat(80), title, "", ...texts, ""].join("\n");

function licencesIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => read(join(folder, name)));
}

export function licences(runtime: Runtime): string {
  return [...(isFromConda(runtime) ? condaLicences(runtime) : [nodeLicence(runtime)]), ...npmLicences()].join("\n");
}

/** Node's own file covers the libraries that are built into it. */
function nodeLicence({ prefix, version }: Runtime): string {
  const texts = [prefix, join(prefix, "share/doc/nodejs")].flatMap(licencesIn);
  if (texts.length === 0) throw new CannotPackage(`Node's LICENSE is not in ${prefix}, and must go with it.`);
  return section(`Node.js ${version}`, texts);
}

/** conda keeps a package's licence in its cache, unless the package installs it under share/licenses. */
function condaLicences({ prefix }: Runtime): string[] {
  const records = readdirSync(join(prefix, "conda-meta")).filter((file) => file.endsWith(".json"));
  return records.map((record) => {
    const about: CondaPackage = JSON.parse(read(join(prefix, "conda-meta", record)));
    const installed = about.files.filter((file) => file.startsWith("share/licenses/"));
    const cached = licencesIn(join(about.extracted_package_dir, "info/licenses"));
    if (about.name === "nodejs" && cached.length === 0)
      throw new CannotPackage(`Node's LICENSE has gone from ${about.extracted_package_dir}. Install that Node again.`);
    const texts = [...cached, ...installed.map((file) => read(join(prefix, file)))];
    return section(`${about.name} ${about.version}, from conda-forge (${about.license})`, texts);
  });
}

/** A few packages have no licence file, and only name their licence and their author. */
function npmLicences(): string[] {
  const locked: Record<string, { dev?: true; optional?: true; devOptional?: true }> = JSON.parse(
    read("package-lock.json"),
  ).packages;
  const shipped = Object.entries(locked)
    .filter(([folder, { dev, optional, devOptional }]) => folder && !dev && !optional && !devOptional)
    .map(([folder]) => folder);
  return [FONT, ...shipped].map((folder) => {
    const { name, version, license, author }: NpmPackage = JSON.parse(read(join(folder, "package.json")));
    const notes = [license, typeof author === "object" ? author.name : author].filter(Boolean);
    return section(`${name} ${version} (${notes.join("; ")})`, licencesIn(folder));
  });
}
