import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

/** The address of each built file, by its plain name. Addresses hold a hash of the content. */
export type Assets = Readonly<Record<string, string>>;

export async function loadAssets(dist: string): Promise<Assets> {
  return JSON.parse(await readFile(join(dist, "assets.json"), "utf8"));
}

export function assetRoutes(dist: string): Hono {
  return new Hono().get(
    "/assets/:file",
    async (c, next) => {
      await next();
      if (c.res.ok) c.header("Cache-Control", "public, max-age=31536000, immutable");
    },
    serveStatic({ root: dist, precompressed: true }),
  );
}
