// Builds dist/: the command line, and the pages' assets under names that hold a hash of their content.
import { existsSync } from "node:fs";
import { copyFile, cp, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { type BuildOptions, build } from "esbuild";
import about from "../package.json" with { type: "json" };
import type { Game } from "../src/games/game.ts";
import { games } from "../src/games/index.ts";
import { BROWSER_FLOOR } from "./browser-floor.ts";

/**
 * The terminal's first screen needs the first five, and finding them in node_modules would take longer than
 * drawing it. Left to `require`, the last two would give their default exports in another shape than their types say.
 */
const BUNDLED = [
  "@noble/hashes",
  "commander",
  "ansis",
  "fast-string-width",
  "fast-wrap-ansi",
  "valibot",
  "env-paths",
  "partysocket",
];

/** The names and files of what the games add. */
const bundles = (kind: "browser" | "thread") =>
  games.flatMap(({ id, bundles }) =>
    Object.entries(bundles?.[kind] ?? {}).map(([name, file]) => [name, `src/games/${id}/${file}`] as const),
  );

await rm("dist", { recursive: true, force: true });

// CommonJS starts fastest: each module of a bundle, and each package that it needs, runs only when first used.
const forNode: BuildOptions = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  minifyWhitespace: true,
  lineLimit: 200,
  supported: { "dynamic-import": false },
  define: { "import.meta.dirname": "__dirname" },
  external: Object.keys({ ...about.dependencies, ...about.optionalDependencies }).filter(
    (name) => !BUNDLED.includes(name),
  ),
};

await build({
  ...forNode,
  entryPoints: {
    program: "src/cli.ts",
    "classroom-jobs": "src/classroom/jobs.ts",
    ...Object.fromEntries(bundles("thread")),
  },
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
});

// Node's compile cache keeps only what is loaded after it is turned on, so the executable is a file of its own.
await writeFile(
  "dist/cli.cjs",
  `#!/usr/bin/env node
require("node:module").enableCompileCache?.();
require("./program.cjs");
`,
  { mode: 0o755 },
);

/** Bundles some source for the browser, compresses it, and gives its address. */
async function asset(name: string, options: BuildOptions): Promise<[string, string]> {
  const { metafile } = await build({
    outdir: "dist/assets",
    entryNames: `${name.split(".")[0]}-[hash]`,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: Object.entries(BROWSER_FLOOR).map(([browser, version]) => browser + version),
    loader: { ".woff2": "file", ".svg": "copy" },
    ...options,
    metafile: true,
  });
  const file = Object.keys(metafile.outputs).find((output) => !output.endsWith(".woff2")) ?? "";
  const content = await readFile(file);
  await writeFile(`${file}.gz`, gzipSync(content, { level: 9 }));
  await writeFile(`${file}.br`, brotliCompressSync(content));
  return [name, `/assets/${basename(file)}`];
}

const styles = ["ui/styles/index.css", "classroom/style.css", ...games.map(({ id }) => `games/${id}/style.css`)]
  .filter((file) => existsSync(`src/${file}`))
  .map((file) => `@import "./${file}";`);

const scriptOf = ({ id, bundles }: Game) =>
  `import { start } from "./ui/browser/start.tsx";
   import { view } from "./games/${id}/${bundles?.view ?? "view.tsx"}";
   start(view);`;

const assets = await Promise.all([
  asset("icon.svg", { entryPoints: ["src/ui/styles/icon.svg"] }),
  asset("gate.js", { entryPoints: ["src/ui/browser/gate.ts"], format: "iife", target: "es5" }),
  asset("page.js", { entryPoints: ["src/ui/browser/page.ts"] }),
  asset("classroom.js", { entryPoints: ["src/classroom/pages/script.ts"] }),
  asset("style.css", { stdin: { contents: styles.join("\n"), loader: "css", resolveDir: "src" } }),
  ...games.map((game) => asset(`${game.id}.js`, { stdin: { contents: scriptOf(game), resolveDir: "src" } })),
  ...bundles("browser").map(([name, file]) => asset(`${name}.js`, { entryPoints: [file] })),
]);
await writeFile("dist/assets.json", JSON.stringify(Object.fromEntries(assets), null, 2));
await copyFile("node_modules/@fontsource/fredoka/LICENSE", "dist/assets/fredoka-license.txt");
await cp("samples", "dist/samples", { recursive: true });
// Printed sheets embed the font, in the format that a PDF can take it from.
await copyFile("node_modules/@fontsource/fredoka/files/fredoka-latin-500-normal.woff", "dist/fredoka.woff");
