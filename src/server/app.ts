import { Hono } from "hono";
import { manageClassTables } from "../classroom/group-tables.ts";
import { classroom } from "../classroom/routes.tsx";
import { games } from "../games/index.ts";
import type { Store } from "../store/store.ts";
import type { Tables } from "../tables/tables.ts";
import { assetRoutes, loadAssets } from "../web/assets.ts";
import { fewWrongCodes, headers, ownHostOnly, ownSiteOnly, smallBodiesOnly } from "../web/guards.ts";
import { newLimits } from "../web/limits.ts";
import { logRequests } from "../web/log.ts";
import { pageQueue } from "../web/page-queue.ts";
import type { Reach } from "../web/reach.ts";
import { answerRefusal, refusalFor, turnAway } from "../web/refusals.tsx";
import { chooseLanguage } from "../web/session.ts";
import type { Env, Site } from "../web/site.ts";
import { Thread } from "../web/thread.ts";
import { api } from "./api.ts";
import { home } from "./home.tsx";
import { keepsakes } from "./keepsakes.tsx";
import { socket } from "./socket.ts";
import { tablePages } from "./table-pages.ts";

export interface AppOptions {
  store: Store;
  tables: Tables;
  reach: Reach;
  rateLimit: boolean;
  /** The folder that the build writes to. */
  dist: string;
}

export async function createApp({ store, tables, reach, rateLimit, dist }: AppOptions): Promise<Hono<Env>> {
  const webGames = await Promise.all(
    games.map(async ({ id, alias, title, pages }) => ({ id, alias, title, ...(await pages()).pages })),
  );
  manageClassTables(store, tables);
  const features = [...webGames, classroom];
  const site: Site = {
    store,
    tables,
    reach,
    dist,
    limits: newLimits(rateLimit),
    thread: new Thread(dist),
    assets: await loadAssets(dist),
    games: webGames,
    uploads: features.flatMap(({ uploads }) => uploads ?? []),
  };

  const app = new Hono<Env>({ strict: false });
  app.use((c, next) => {
    c.set("site", site);
    return next();
  });
  app.use(logRequests, pageQueue(), headers, chooseLanguage, ownHostOnly(reach), ownSiteOnly);
  app.on(["POST", "PATCH"], "*", smallBodiesOnly);
  app.use("/mesa/:code/*", fewWrongCodes);
  app.use("/api/v1/tables/:code/*", fewWrongCodes);

  app.get("/healthz", async (c) => {
    await store.ping();
    return c.text("ok\n", 200, { "Cache-Control": "no-store" });
  });
  app.route("/", assetRoutes(dist));
  app.route("/", home);
  app.route("/mesa/:code", tablePages);
  app.route("/mesa/:code", keepsakes);
  app.route("/api/v1/tables", socket);
  app.route("/api/v1/tables", api);
  for (const { routes } of features) app.route("/", routes);

  app.notFound((c) => turnAway(c, "not_found", (text) => text.noPage));
  app.onError((error, c) => answerRefusal(c, refusalFor(error)));
  return app;
}
