// From a request to its lists of names.
import type { AppContext } from "../../http/context.ts";
import { ensureSession, tokenOf } from "../../http/session.ts";
import { personOf } from "../../tables/model/identity.ts";
import type { Class } from "../model/class.ts";
import { ListRepository, type NameList } from "./list-repository.ts";

export const LISTS = "/listas";

export const listPath = (id: string) => `${LISTS}/${id}`;

/** The visitor's own. One with no session is given one, so call it once in a request. */
export const listsOf = (c: AppContext) => new ListRepository(c.var.services.store, ensureSession(c));

/** The lists of a class's owner, if that is who is asking. The private link alone does not open them. */
export function ownersLists(c: AppContext, { owner }: Class): ListRepository | undefined {
  const token = tokenOf(c);
  return token && personOf(token) === owner ? new ListRepository(c.var.services.store, owner) : undefined;
}

/** The names that a class's pupils choose from, if it has a list. */
export async function namesFor(c: AppContext, { owner, list }: Class): Promise<NameList["names"]> {
  const found = list ? await new ListRepository(c.var.services.store, owner).find(list) : undefined;
  return found?.names ?? [];
}
