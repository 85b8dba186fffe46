import { Hono } from "hono";
import { home } from "../app/home.tsx";
import { replayRoutes } from "../app/replay-routes.tsx";
import { tableRoutes } from "../app/table-routes.ts";
import { manageClassTables } from "../classroom/model/group-tables.ts";
import { classroom } from "../classroom/routes.tsx";
import { games } from "../games/index.ts";
import type { ServerAddress } from "../http/addresses.ts";
import { assetRoutes, loadAssets } from "../http/assets.ts";
import type { Env, Site } from "../http/context.ts";
import { headers, limitWrongTableCodes, ownHostOnly, ownSiteOnly, smallBodiesOnly } from "../http/guards.ts";
import { newLimits } from "../http/limits.ts";
import { logRequests } from "../http/log.ts";
import { refusalFor, refusalResponse, refuseRequest } from "../http/refusals.tsx";
import { chooseLanguage } from "../http/session.ts";
import { WorkerThread } from "../http/worker-thread.ts";
import type { Store } from "../store/store.ts";
import type { Tables } from "../tables/service/tables.ts";
import { api } from "./api.ts";
import { pageQueue } from "./page-queue.ts";
import { socket } from "./socket/route.ts";

export interface AppOptions {
  store: Store;
  tables: Tables;
  serverAddress: ServerAddress;
  rateLimit: boolean;
  /** The folder that the build writes to. */
  dist: string;
}

export async function createApp({ store, tables, serverAddress, rateLimit, dist }: AppOptions): Promise<Hono<Env>> {
  const webGames = await Promise.all(
    games.map(async ({ id, alias, title, pages }) => ({ id, alias, title, ...(await pages()).pages })),
  );
  manageClassTables(store, tables);
  const features = [...webGames, classroom];
  const site: Site = {
    store,
    tables,
    serverAddress,
    dist,
    limits: newLimits(rateLimit),
    thread: new WorkerThread(dist),
    assets: await loadAssets(dist),
    games: webGames,
    uploads: features.flatMap(({ uploads }) => uploads ?? []),
  };

  const app = new Hono<Env>({ strict: false });
  app.use((c, next) => {
    c.set("site", site);
    return next();
  });
  app.use(logRequests, pageQueue(), headers, chooseLanguage, ownHostOnly(serverAddress), ownSiteOnly);
  app.on(["POST", "PATCH"], "*", smallBodiesOnly);
  app.use("/mesa/:code/*", limitWrongTableCodes);
  app.use("/api/v1/tables/:code/*", limitWrongTableCodes);

  app.get("/healthz", async (c) => {
    await store.ping();
    return c.text("ok\n", 200, { "Cache-Control": "no-store" });
  });
  app.route("/", assetRoutes(dist));
  app.route("/", home);
  app.route("/mesa/:code", tableRoutes);
  app.route("/mesa/:code", replayRoutes);
  app.route("/api/v1/tables", socket);
  app.route("/api/v1/tables", api);
  for (const { routes } of features) app.route("/", routes);

  app.notFound((c) => refuseRequest(c, "not_found", (text) => text.noPage));
  app.onError((error, c) => refusalResponse(c, refusalFor(error)));
  return app;
}
