// What the games and the other features declare, as entry points that every edition builds.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";
import { features } from "../../src/app/features.ts";
import { games } from "../../src/games/index.ts";
import type { Bundles, Feature } from "../../src/http/feature.ts";
import { BROWSER_FLOOR } from "../browser-floor.ts";

const all: Feature[] = [...features, ...games.map(({ id, bundles }) => ({ folder: `games/${id}`, bundles }))];

/** The name and the file of each bundle of a kind. */
export function declared(kind: keyof Bundles): [name: string, file: string][] {
  return all.flatMap(({ folder, bundles }) =>
    Object.entries(bundles?.[kind] ?? {}).map(([name, file]): [string, string] => [name, `./src/${folder}/${file}`]),
  );
}

type Entry = [name: string, options: BuildOptions];

const entriesOf = (files: [string, string][]) => files.map(([name, file]): Entry => [name, { entryPoints: [file] }]);

const matchScripts = games.map(({ id, bundles }): Entry => {
  const contents = `import { start } from "./ui/browser/start.tsx";
    import { view } from "./games/${id}/${bundles?.view ?? "view.tsx"}";
    start(view);`;
  return [id, { stdin: { contents, resolveDir: "src" } }];
});

export const scripts = [
  ...entriesOf([["page", "src/ui/browser/page/script.ts"], ...declared("scripts")]),
  ...matchScripts,
];

export const workers = entriesOf(declared("workers"));

const styles = ["ui/styles/index.css", ...all.map(({ folder }) => `${folder}/style.css`)]
  .filter((file) => existsSync(`src/${file}`))
  .map((file) => `@import "./${file}";`);

export const stylesheet: BuildOptions = { stdin: { contents: styles.join("\n"), loader: "css", resolveDir: "src" } };

export const forBrowser: BuildOptions = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: Object.entries(BROWSER_FLOOR).map(([browser, version]) => browser + version),
};

/** A game loads its terminal side only when the terminal asks. A page never does, so its bundle leaves that out. */
export const withoutTerminal: Plugin = {
  name: "without-terminal",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, importer, path }) => {
      const isTerminal = /[\\/]src[\\/]games[\\/]\w+[\\/]terminal/.test(resolve(importer, "..", path));
      return kind === "dynamic-import" && isTerminal ? { external: true } : undefined;
    });
  },
};
