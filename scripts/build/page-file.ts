// Builds ludoteca.html: the app, its pages' scripts, its styles and its files, in one page that asks for nothing.
import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { EMPTY_EMBEDDED } from "../../src/http/embedded.ts";
import { FILE_SOURCES } from "../../src/standalone/site/markup.ts";
import * as serverHost from "../../src/ui/browser/host.ts";
import { BROWSER_FLOOR } from "../browser-floor.ts";
import { declared, forBrowser, scripts, stylesheet, withoutTerminal, workers } from "./sources.ts";

export async function bundle(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ ...forBrowser, ...options, write: false });
  return outputFiles[0]?.text ?? "";
}

export const integrityOf = (content: string | Uint8Array) =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** A browser has the tables of every text encoding already. */
const NATIVE_DECODERS = { "@exodus/bytes/encoding.js": "@exodus/bytes/encoding-browser.js" };

/** Gives a page's script the page host's answers in place of the server's. */
const pageHost: Plugin = {
  name: "page-host",
  setup(build) {
    const contents = `export const { ${Object.keys(serverHost)} } = pageHost;`;
    build.onLoad({ filter: /ui[\\/]browser[\\/]host\.ts$/ }, () => ({ contents }));
  },
};

/** A script as a function, which can run afresh on every page. Its parameters hide the globals of the same names. */
async function asFunction(options: BuildOptions): Promise<string> {
  const code = await bundle({ ...options, format: "cjs", plugins: [pageHost] });
  return `({ pageHost, setTimeout, setInterval, requestAnimationFrame }) => {
    const module = {};
    ${code};
    return module.exports;
  }`;
}

/** The source of an object, given the source of each value. */
async function objectOf<T>(entries: [string, T][], sourceOf: (value: T) => string | Promise<string>): Promise<string> {
  const members = entries.map(async ([name, value]) => `${JSON.stringify(name)}: ${await sourceOf(value)}`);
  return `{ ${await Promise.all(members)} }`;
}

/** The call that hands src/standalone/main.ts a `Bundled`. */
async function entry(): Promise<string> {
  const samples = (await readdir("dist/samples")).map((name) => `samples/${name}`);
  const files = [...samples, "fredoka.woff"].map((name): [string, string] => [name, `dist/${name}`]);
  return `import { start } from "./src/standalone/main.ts";
    start({
      scripts: ${await objectOf(scripts, asFunction)},
      workers: ${await objectOf(workers, async (options) => JSON.stringify(await bundle(options)))},
      jobs: ${await objectOf(declared("jobs"), (file) => `() => import("${file}")`)},
      files: ${await objectOf(files, async (file) => JSON.stringify(await readFile(file, "base64")))},
    });`;
}

export async function buildPageFile(): Promise<string> {
  const [app, loader, styles, icon, fontLicence] = await Promise.all([
    bundle({ stdin: { contents: await entry(), resolveDir: "." }, plugins: [withoutTerminal], alias: NATIVE_DECODERS }),
    bundle({ entryPoints: ["src/standalone/loader.ts"], target: "es5" }),
    bundle({ ...stylesheet, loader: { ".woff2": "dataurl", ".svg": "dataurl" } }),
    readFile("src/ui/styles/icon.svg", "base64"),
    readFile("dist/assets/fredoka-license.txt", "utf8"),
  ]);
  const policy = [
    "default-src 'none'; base-uri 'none'; form-action 'none'; font-src data:",
    `script-src '${integrityOf(loader)}' '${integrityOf(app)}'`,
    `style-src '${integrityOf(styles)}'`,
  ];
  const { safari, chrome, firefox } = BROWSER_FLOOR;
  const browsers = `Safari ${safari}, Chrome ${chrome}, Firefox ${firefox}`;
  return `<!doctype html><html lang="es"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}; ${FILE_SOURCES}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Ludoteca</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<!-- The licence of the font: ${fontLicence.replace(/-{2,}/g, "").replaceAll("\r", "")} -->
<style>${styles}</style></head><body>
<noscript><div class="card">
<p>Ludoteca necesita JavaScript. Si esto es una vista previa, guarda el archivo y ábrelo con un navegador.</p>
<p lang="en">Ludoteca needs JavaScript. If this is a preview, save the file and open it in a browser.</p>
</div></noscript>
<div id="too-old" hidden><div class="card">
<p>Este navegador es demasiado antiguo para Ludoteca. Sirven estos, o más nuevos: ${browsers}.</p>
<p lang="en">This browser is too old for Ludoteca. These will do, or newer ones: ${browsers}.</p>
</div></div>
${EMPTY_EMBEDDED}
<script type="text/plain" id="app">${gzipSync(app, { level: 9 }).toString("base64")}</script>
<script>${loader}</script></body></html>`;
}
