import type { MiddlewareHandler } from "hono";
import { nextTurn } from "../engine/event-loop.ts";
import type { Env } from "../http/context.ts";
import { isApi } from "../http/session.ts";

/**
 * Starts one page in each turn of the event loop. Node would otherwise draw all that are waiting before it looked at
 * the sockets again, so a class that loads its tables together would hold up every move. The API is not queued.
 */
export function pageQueue(): MiddlewareHandler<Env> {
  let lastTurn = Promise.resolve();
  return async (c, next) => {
    if (isApi(c)) return next();
    lastTurn = lastTurn.then(() => nextTurn());
    await lastTurn;
    await next();
  };
}
