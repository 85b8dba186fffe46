import type { MiddlewareHandler } from "hono";
import type { Env } from "../http/context.ts";
import { tokenOf } from "../http/session.ts";
import { libraryOf } from "./access.ts";
import { playableSet } from "./model/stored-set.ts";

/** Lets the games and the classroom offer the visitor's sets without importing the library. */
export const provideOwnSets: MiddlewareHandler<Env> = (c, next) => {
  // A visitor with no session has no sets, and is not given one just for looking.
  const library = () => (tokenOf(c) ? libraryOf(c) : undefined);
  c.set("ownSets", {
    list: async () => ((await library()?.list()) ?? []).filter(({ playable }) => playable > 0),
    async find(id) {
      const set = await library()?.find(id);
      return set && !set.deleted ? playableSet(set) : undefined;
    },
  });
  return next();
};
