// The app that both hosts serve, and the list of its routes.
import { Hono } from "hono";
import { games } from "../games/index.ts";
import type { Env, Site } from "../http/context.ts";
import { limitWrongTableCodes } from "../http/guards.ts";
import type { Host } from "../http/host.ts";
import { noLimits } from "../http/limits.ts";
import { refusalFor, refusalResponse, refuseRequest } from "../http/refusals.tsx";
import { chooseLanguage } from "../http/session.ts";
import { provideOwnSets } from "../library/own-sets.ts";
import { editions } from "./editions.tsx";
import { features } from "./features.ts";
import { home } from "./home.tsx";
import { replayRoutes } from "./replay-routes.tsx";
import { tableRoutes } from "./table-routes.ts";

/** `hostRoutes` are the host's own guards and routes, which come before the app's. */
export async function makeApp(host: Host, hostRoutes = new Hono<Env>()): Promise<Hono<Env>> {
  const site = await siteOf(host);
  for (const feature of site.features) feature.start?.(site);

  const app = new Hono<Env>({ strict: false });
  app.use((c, next) => {
    c.set("site", site);
    return chooseLanguage(c, next);
  });
  app.route("/", hostRoutes);
  app.use(provideOwnSets);
  app.use("/mesa/:code/*", limitWrongTableCodes);

  app.route("/", home);
  app.route("/", editions);
  app.route("/mesa/:code", tableRoutes);
  app.route("/mesa/:code", replayRoutes);
  for (const { routes } of [...site.games, ...site.features]) app.route("/", routes);

  app.notFound((c) => refuseRequest(c, "not_found", (text) => text.noPage));
  app.onError((error, c) => refusalResponse(c, refusalFor(host, error)));
  return app;
}

async function siteOf(host: Host): Promise<Site> {
  const webGames = await Promise.all(
    games.map(async ({ id, alias, title, pages }) => ({ id, alias, title, ...(await pages()).pages })),
  );
  const loaded = await Promise.all(features.map((feature) => feature.pages?.()));
  const featurePages = loaded.flatMap((module) => module?.pages ?? []);
  return {
    ...host,
    limits: host.limits ?? noLimits,
    games: webGames,
    features: featurePages,
    uploads: [...webGames, ...featurePages].flatMap(({ uploads }) => uploads ?? []),
  };
}
