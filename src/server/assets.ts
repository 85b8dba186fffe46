import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import type { Assets } from "../http/platform.ts";

export async function loadAssets(dist: string): Promise<Assets> {
  return JSON.parse(await readFile(join(dist, "assets.json"), "utf8"));
}

export function assetRoutes(dist: string, assets: Assets): Hono {
  const routes = new Hono();
  // A script that starts a worker, or loads another script, knows it by its plain name only.
  routes.get("/scripts/:name", (c) => {
    const name = c.req.param("name");
    const address = Object.hasOwn(assets, name) && assets[name];
    return address ? c.redirect(address) : c.notFound();
  });
  return routes.get(
    "/assets/:file",
    async (c, next) => {
      await next();
      if (c.res.ok) c.header("Cache-Control", "public, max-age=31536000, immutable");
    },
    serveStatic({ root: dist, precompressed: true }),
  );
}
