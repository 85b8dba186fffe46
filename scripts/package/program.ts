// dist/ with the packages that it needs bundled in, since Windows takes minutes to unpack thousands of small files.
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, parse } from "node:path";
import { build } from "esbuild";

/** Optional, and loaded inside a `try` or on request only. */
const NATIVE_ADDONS = ["libsql", "@napi-rs/nice", "pg-native", "bufferutil", "utf-8-validate"];

const besideMainFile = (name: string, file: string) =>
  join(dirname(createRequire(import.meta.url).resolve(name)), file);

export async function copyProgram(folder: string): Promise<void> {
  cpSync("dist", folder, { recursive: true });
  // cli.cjs stays as it is: it turns the compile cache on, and then loads the rest.
  const modules = readdirSync("dist").filter((file) => file.endsWith(".cjs") && file !== "cli.cjs");
  await bundle(folder, ".cjs", Object.fromEntries(modules.map((file) => [parse(file).name, `dist/${file}`])));

  // What is loaded by a path, which a bundler cannot follow, is put where it will be looked for.
  await bundle(folder, ".js", { worker: besideMainFile("piscina", "worker.js"), "node_modules/open/index": "open" });
  cpSync(besideMainFile("pdfkit", "standard-fonts"), join(folder, "standard-fonts"), {
    recursive: true,
    filter: (file) => !file.endsWith(".mjs"),
  });
  cpSync(besideMainFile("unicode-properties", "data.trie"), join(folder, "data.trie"));
  // Or else a package.json in some folder above would decide how worker.js is read.
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "commonjs" }));
}

function bundle(outdir: string, extension: string, entryPoints: Record<string, string>) {
  return build({
    entryPoints,
    outdir,
    outExtension: { ".js": extension },
    bundle: true,
    platform: "node",
    format: "cjs",
    // Each package gives the same file that Node would have loaded.
    conditions: [],
    external: NATIVE_ADDONS,
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: '"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
    logLevel: "error",
  });
}
