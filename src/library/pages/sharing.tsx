// A link for a colleague. It shows one set and gives a copy of it, and opens nothing else.

import { Hono } from "hono";
import { authorsOnly, mayAuthor } from "../../http/authors.ts";
import type { AppContext, Env } from "../../http/context.ts";
import { rateLimited } from "../../http/guards.ts";
import { page } from "../../http/page.tsx";
import { refusalResponse } from "../../http/refusals.tsx";
import { canInvite, invitationOrigins } from "../../http/session.ts";
import { hashesIn } from "../../questions/picture-file.ts";
import { Field } from "../../ui/fields.tsx";
import { PostButton } from "../../ui/post-button.tsx";
import { libraryOf, redirectToSet, type SetHandler } from "../access.ts";
import { messages, titleOf } from "../messages.ts";
import { noSuchLink } from "../model/limits.ts";
import { type StoredSet, summaryOf } from "../model/stored-set.ts";
import { LIBRARY, setPath } from "../paths.ts";
import { Counts, QuestionList } from "./components.tsx";
import { sendPicture, sendSetFile } from "./files.ts";

const SHARED = `${LIBRARY}/compartido`;

/** The key goes in the query, which is never logged. */
const sharedPath = ({ id, shareKey }: StoredSet, rest = "") => `${SHARED}/${id}${rest}?clave=${shareKey}`;

export const sharedRoutes = new Hono<Env>()
  .basePath(`${SHARED}/:id{[0-9a-f]{32}}`)
  .get("/", withSharedSet(sharedPage))
  .get("/archivo", withSharedSet(sendSetFile))
  .get(
    "/imagenes/:hash",
    withSharedSet((c, set) => sendPicture(c, hashesIn(set.content.entries))),
  )
  .post(
    "/",
    authorsOnly,
    withSharedSet(async (c, shared, library) => {
      const copy = await rateLimited(c, async () => {
        const { set, pictures } = await library.contentsOf(shared);
        return library.create(set, pictures);
      });
      return redirectToSet(c, copy);
    }),
  );

function withSharedSet(handle: SetHandler) {
  return async (c: AppContext): Promise<Response> => {
    const library = libraryOf(c);
    const set = await library.findShared(c.req.param("id") ?? "", c.req.query("clave") ?? "");
    return set ? handle(c, set, library) : refusalResponse(c, noSuchLink);
  };
}

function sharedPage(c: AppContext, set: StoredSet): Response {
  const { lang } = c.var;
  const text = messages(lang);
  const title = titleOf(set.content, lang);
  return page(
    c,
    { title },
    <div class="library">
      <section class="card">
        <p>{text.shared}</p>
        <h1 dir="auto">{title}</h1>
        <Counts {...summaryOf(set)} lang={lang} />
        <div class="actions">
          {mayAuthor(c) && (
            <PostButton to={sharedPath(set)} main>
              {text.takeCopy}
            </PostButton>
          )}
          <a class="button" href={sharedPath(set, "/archivo")}>
            {text.download}
          </a>
        </div>
      </section>
      <QuestionList set={set.content} lang={lang} pictureUrl={(hash) => sharedPath(set, `/imagenes/${hash}`)} />
    </div>,
  );
}

/** The owner's side. */
export function Sharing({ c, set }: { c: AppContext; set: StoredSet }) {
  const text = messages(c.var.lang);
  const { origin } = invitationOrigins(c);
  const link = (origin ?? new URL(c.req.url).origin) + sharedPath(set);
  const path = setPath(set.id);
  return (
    <details open={Boolean(set.shareKey)}>
      <summary>{text.share}</summary>
      <div class="stack">
        <p class="hint">{canInvite(c) ? text.shareHint : text.noShare}</p>
        {set.shareKey && (
          <>
            <Field type="text" name="enlace" label={text.link} value={link} readOnly />
            {!origin && <p class="hint">{text.localLink}</p>}
            <PostButton to={`${path}/no-compartir`}>{text.unshare}</PostButton>
          </>
        )}
        {canInvite(c) && !set.shareKey && <PostButton to={`${path}/compartir`}>{text.shareNow}</PostButton>}
      </div>
    </details>
  );
}
