// /clase: from a teacher's file, or pasted rows, to a new class.

import { Hono } from "hono";
import { ok } from "../../engine/result.ts";
import type { AppContext, Env } from "../../http/context.ts";
import { download } from "../../http/downloads.ts";
import { readUpload } from "../../http/forms.ts";
import { rateLimited } from "../../http/guards.ts";
import { page } from "../../http/page.tsx";
import { refusalResponse } from "../../http/refusals.tsx";
import { languageOf } from "../../i18n/language.ts";
import { deckOf } from "../../questions/deck.ts";
import { explainQuestions } from "../../questions/import/messages.ts";
import { findSet, setIdIn } from "../../questions/set-choice.tsx";
import { Field, Hidden } from "../../ui/fields.tsx";
import type * as jobs from "../jobs.ts";
import { openClass } from "./access.ts";
import { ReachWarning } from "./components.tsx";
import { openClassFromSet, setForm } from "./from-set.tsx";
import { teacherMessages } from "./teacher-messages.ts";

export const UPLOAD = "/clase";
const MAX_LISTED = 200;

interface Refused {
  problems: readonly string[];
  pasted?: string;
  /** The id under which a file waits to be read in another encoding. */
  held?: string;
}

const sample = (c: AppContext, name: string) => c.var.site.readFile(`samples/${name}.${languageOf(c.var.lang)}.csv`);

export const upload = new Hono<Env>();

upload.get(UPLOAD, (c) => uploadPage(c));

upload.get("/plantilla.csv", async (c) => download(c, "plantilla.csv", "text/csv", await sample(c, "template")));

upload.post(UPLOAD, async (c) => {
  const form = await readUpload(c, ["filas"]);
  if (!form.ok) return refusalResponse(c, form.why);
  const { fields, files } = form.value;
  const text = teacherMessages(c.var.lang);
  const pasted = fields.filas?.trim() ? fields.filas : undefined;
  if (fields.cuestionario) return receiveSet(c, setIdIn(fields));
  if (fields.ejemplo) return receive(c, await sample(c, "questions"));
  if (fields.retenido) return receiveHeld(c, fields.retenido);
  if (files.archivo && pasted) return uploadPage(c, { problems: [text.both], pasted });
  const bytes = files.archivo ?? (pasted && new TextEncoder().encode(pasted));
  return bytes ? receive(c, bytes, { pasted }) : uploadPage(c, { problems: [text.nothing] });
});

async function receiveSet(c: AppContext, id: string): Promise<Response> {
  const set = await findSet(c, id);
  return set.ok ? openClassFromSet(c, id, set.value) : uploadPage(c, { problems: [set.why] });
}

async function receive(
  c: AppContext,
  bytes: Uint8Array,
  { pasted, encoding = "utf-8" }: { pasted?: string; encoding?: string } = {},
) {
  const { lang, site } = c.var;
  const answer = await rateLimited(c, async () => {
    const read = await site.thread.of<typeof jobs>("classroom-jobs")("read", { bytes, encoding });
    if (read.ok) return ok(c.redirect(await openClass(c, deckOf({ questions: read.value })), 303));
    // A page cannot choose the file again for the teacher, so the server holds it for the button.
    const undecoded = read.why.some((why) => why.code === "sheet" && why.problem.code === "wrongEncoding");
    const held = undecoded ? await site.store.blobs.put({ bytes, at: new Date().toISOString() }) : undefined;
    return ok(
      await uploadPage(c, { problems: read.why.map((problem) => explainQuestions(problem, lang)), pasted, held }),
    );
  });
  return answer.ok ? answer.value : refusalResponse(c, answer.why);
}

async function receiveHeld(c: AppContext, id: string): Promise<Response> {
  const { blobs } = c.var.site.store;
  const held = await blobs.get(id);
  if (!held) return uploadPage(c, { problems: [teacherMessages(c.var.lang).nothing] });
  await blobs.release(id);
  return receive(c, held, { encoding: "windows-1252" });
}

async function uploadPage(c: AppContext, refused?: Refused): Promise<Response> {
  const text = teacherMessages(c.var.lang);
  const unlisted = (refused?.problems.length ?? 0) - MAX_LISTED;
  if (refused) c.status(400);
  return page(
    c,
    { title: text.newClass, path: UPLOAD },
    <div class="classroom narrow">
      <h1>{text.newClass}</h1>
      <ReachWarning c={c} />
      {refused && (
        <form class="warning" method="post" action={UPLOAD} enctype="multipart/form-data">
          <div role="alert">
            <h2>{text.problems}</h2>
            <ul>
              {refused.problems.slice(0, MAX_LISTED).map((problem) => (
                <li key={problem}>{problem}</li>
              ))}
              {unlisted > 0 && <li>{text.more(unlisted)}</li>}
            </ul>
          </div>
          <Hidden fields={{ retenido: refused.held }} />
          {refused.held && (
            <button class="button main" type="submit">
              {text.asWindows}
            </button>
          )}
        </form>
      )}
      <form class="card" method="post" action={UPLOAD} enctype="multipart/form-data">
        <p>{text.pitch}</p>
        <Field type="file" name="archivo" label={text.file} accept=".xlsx,.csv,.tsv,.txt" />
        <div class="field">
          <label for="filas">{text.paste}</label>
          <textarea id="filas" name="filas" rows={5} placeholder={text.example} defaultValue={refused?.pasted} />
        </div>
        <div class="actions">
          <button class="button main" type="submit">
            {text.read}
          </button>
          <button class="button" type="submit" name="ejemplo" value="si">
            {text.useSample}
          </button>
          <a href="/plantilla.csv">{text.template}</a>
        </div>
      </form>
      {await setForm(c, UPLOAD)}
    </div>,
  );
}
