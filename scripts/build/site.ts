// Builds the static site: the one file, with what lets a browser install it and keep it offline.
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { toSite } from "../../src/standalone/site/markup.ts";
import { bundle, integrityOf } from "./page-file.ts";

const SOURCE = "src/standalone/site";

export async function buildSite(pageFile: string, folder: string): Promise<void> {
  const page = toSite(pageFile);
  await mkdir(folder, { recursive: true });
  await writeFile(`${folder}/index.html`, page);
  const files: Record<string, string> = { "./": integrityOf(page) };
  for (const name of ["manifest.webmanifest", "icon-192.png", "icon-512.png"]) {
    await copyFile(`${SOURCE}/${name}`, `${folder}/${name}`);
    files[name] = integrityOf(await readFile(`${SOURCE}/${name}`));
  }
  const FILES = JSON.stringify(files);
  const define = { FILES, VERSION: JSON.stringify(integrityOf(FILES)) };
  await writeFile(
    `${folder}/service-worker.js`,
    await bundle({ entryPoints: [`${SOURCE}/service-worker.ts`], define }),
  );
}
