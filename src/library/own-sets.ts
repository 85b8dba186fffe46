import type { MiddlewareHandler } from "hono";
import type { Env } from "../http/context.ts";

/** Lets the games and the classroom offer the visitor's sets without importing the library. */
export const provideOwnSets: MiddlewareHandler<Env> = (c, next) => {
  c.set("ownSets", { list: async () => [], find: async () => undefined });
  return next();
};
