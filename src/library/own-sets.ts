import type { MiddlewareHandler } from "hono";
import type { Env } from "../http/context.ts";
import { tokenOf } from "../http/session.ts";
import { libraryOf } from "./access.ts";
import { titleOf } from "./messages.ts";
import { playableSet } from "./model/stored-set.ts";

/** Lets the games and the classroom offer the visitor's sets without importing the library. */
export const provideOwnSets: MiddlewareHandler<Env> = (c, next) => {
  // A visitor with no session has no sets, and is not given one just for looking.
  const library = () => (tokenOf(c) ? libraryOf(c) : undefined);
  const named = <T extends { title: string }>(set: T) => ({ ...set, title: titleOf(set, c.var.lang) });
  c.set("ownSets", {
    async list() {
      const sets = (await library()?.list()) ?? [];
      return sets.filter(({ playable }) => playable > 0).map(named);
    },
    async find(id) {
      const set = await library()?.find(id);
      return set && !set.deleted ? named(playableSet(set)) : undefined;
    },
  });
  return next();
};
