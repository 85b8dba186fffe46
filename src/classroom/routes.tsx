// What the classroom adds to the site: its pages, and its place on the home page.
import { Hono } from "hono";
import { authorsOnly, mayAuthor } from "../http/authors.ts";
import type { AppContext, Env, FeaturePages } from "../http/context.ts";
import { needsGuests } from "../http/guards.ts";
import { canInvite, tokenOf, visitOf } from "../http/session.ts";
import { personOf } from "../tables/model/identity.ts";
import { Time, ZoneNote } from "../ui/time.tsx";
import { messages } from "./messages.ts";
import { wasRemoved } from "./model/class.ts";
import { manageClassTables } from "./model/group-tables.ts";
import { keyFor, lessonsOf, teacherPath } from "./pages/access.ts";
import { fewWrongClassCodes, isClassCode, rememberClass } from "./pages/limits.ts";
import { pupil } from "./pages/pupil.tsx";
import { teacher } from "./pages/teacher.tsx";
import { teacherMessages } from "./pages/teacher-messages.ts";
import { UPLOAD, upload } from "./pages/upload.tsx";
import { pupilFinale } from "./projector/pupil-finale.tsx";
import { projector } from "./projector/routes.tsx";

const LISTED = 30;

export const pages: FeaturePages = {
  start: ({ store, tables }) => manageClassTables(store, tables),

  uploads: [UPLOAD],

  routes: new Hono<Env>()
    .use("/clase/*", needsGuests)
    .use("/clase/:code/*", fewWrongClassCodes, rememberClass)
    .use(UPLOAD, authorsOnly)
    .use("/clase/:code/docente/repetir", authorsOnly)
    .route("/", upload)
    .route("/clase/:code", pupil)
    .route("/mesa/:code/final", pupilFinale)
    .route("/clase/:code/pizarra", projector)
    .route("/clase/:code/docente", teacher),

  /** Where a code leads, if it is a class's. */
  async pathOf(c: AppContext, code: string): Promise<string | undefined> {
    return (await isClassCode(c, code)) ? `/clase/${code}` : undefined;
  },

  /** The class's own page tells a pupil who has been removed. */
  async exitOf(c: AppContext): Promise<string | undefined> {
    const { code, person } = visitOf(c);
    const present = await lessonsOf(c).classes.ofTable(code);
    return present && wasRemoved(present, person) ? `/clase/${present.code}` : undefined;
  },

  /** The way to a new class, and the private links of this visitor's own. */
  async card(c: AppContext) {
    if (!canInvite(c)) return null;
    if (!mayAuthor(c)) return null;
    const { lang } = c.var;
    const text = teacherMessages(lang);
    const token = tokenOf(c);
    const classes = token ? await lessonsOf(c).classes.ownedBy(personOf(token), LISTED) : [];
    return (
      <section class="card">
        <h2>{text.title}</h2>
        <p>{text.pitch}</p>
        <div class="actions">
          <a class="button" href={UPLOAD}>
            {text.newClass}
          </a>
        </div>
        {token && classes.length > 0 && (
          <ul class="unfinished">
            {classes.map(({ code, createdAt, pupils }) => (
              <li key={code}>
                <a href={teacherPath(code, keyFor(token, code))}>
                  <strong>{messages(lang).title(code)}</strong> <Time at={createdAt} lang={lang} withDate /> ·{" "}
                  {messages(lang).present(pupils.length)}
                </a>
              </li>
            ))}
          </ul>
        )}
        {classes.length > 0 && <ZoneNote lang={lang} />}
      </section>
    );
  },
};
