import type { Context, Hono } from "hono";
import type { ComponentChildren } from "preact";
import type { WebSocket } from "ws";
import type { Lang, Localized } from "../i18n/language.ts";
import type { Store } from "../store/store.ts";
import type { Tables } from "../tables/service/tables.ts";
import type { View } from "../ui/match/view.ts";
import type { ServerAddress } from "./addresses.ts";
import type { Assets } from "./assets.ts";
import type { Limits } from "./limits.ts";
import type { WorkerThread } from "./worker-thread.ts";

/** A game's side of the web. */
export interface Pages {
  view: View;
  routes: Hono<Env>;
  /** Paths that answer every refusal with a silent redirect, and where to. */
  silent?: Record<string, string>;
  /** Paths whose forms may carry a file, and so be larger than the rest. */
  uploads?: readonly string[];
  /** Whether merely looking at its page opens a table, which is then no sign that anybody meant to play. */
  opensOnVisit?: boolean;
  /** Its place on the home page: a picture, a line, and a way straight to the first move. */
  Art(): ComponentChildren;
  Card(props: { lang: Lang }): ComponentChildren;
}

export interface WebGame extends Pages {
  id: string;
  alias: string;
  title: Localized;
}

/** What every request can count on. */
export interface Site {
  store: Store;
  tables: Tables;
  games: readonly WebGame[];
  assets: Assets;
  limits: Limits;
  serverAddress: ServerAddress;
  thread: WorkerThread;
  /** The folder that the build writes to. */
  dist: string;
  /** Every path whose forms may carry a file. */
  uploads: readonly string[];
}

export interface Env {
  /** Absent when a test calls the app with no socket. */
  Bindings: {
    incoming?: { socket: { remoteAddress?: string; localPort?: number } };
    /** Takes a request that asks for a WebSocket. */
    upgrade?(serve: (client: WebSocket) => void): void;
  };
  Variables: { site: Site; lang: Lang };
}

export type AppContext = Context<Env>;

export function gameOf(c: AppContext, id: string): WebGame {
  const game = c.var.site.games.find((game) => game.id === id);
  if (!game) throw new Error(`The game ${id} is not listed`);
  return game;
}
