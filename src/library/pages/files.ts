// A set's file, and its pictures.
import type { AppContext } from "../../http/context.ts";
import { download } from "../../http/downloads.ts";
import { refusalResponse, refuseRequest } from "../../http/refusals.tsx";
import { withoutAccents } from "../../questions/marking/normalize.ts";
import { pictureTypeOf } from "../../questions/picture-file.ts";
import { jobsOf } from "../access.ts";
import { messages } from "../messages.ts";
import type { Library } from "../model/library.ts";
import type { StoredSet } from "../model/stored-set.ts";

export async function sendSetFile(c: AppContext, set: StoredSet, library: Library): Promise<Response> {
  const file = await jobsOf(c)("writeSet", await library.contentsOf(set));
  if (!file) return refusalResponse(c, { code: "full", message: (lang) => messages(lang).largeFile });
  return download(c, `${fileNameOf(set.content.title)}.json`, "application/json", file);
}

/** Only letters, digits and hyphens, since it goes into a header. */
export function fileNameOf(title: string): string {
  const bare = withoutAccents(title).replaceAll("ñ", "n");
  return bare.match(/[a-z\d]+/g)?.join("-") ?? "preguntas";
}

/** The picture that the route's `:hash` names, if it is one of those allowed. */
export async function sendPicture(c: AppContext, allowed: readonly string[]): Promise<Response> {
  const hash = c.req.param("hash") ?? "";
  const bytes = allowed.includes(hash) ? await c.var.services.store.blobs.get(hash) : undefined;
  const type = bytes && pictureTypeOf(bytes);
  if (!type) return refuseRequest(c, "not_found", (text) => text.noPage);
  const headers = { "Content-Type": type, "Cache-Control": "private, max-age=31536000, immutable" };
  return c.body(new Uint8Array(bytes), 200, headers);
}
