// /preguntas/importar: a file or a paste becomes a set of the library.
import { Hono } from "hono";
import type { AppContext, Env } from "../../http/context.ts";
import { readUpload } from "../../http/forms.ts";
import { page } from "../../http/page.tsx";
import { refusalResponse } from "../../http/refusals.tsx";
import { IMPORT, LIBRARY, setPath } from "../paths.ts";
import { ImportBox, type Refused } from "./box.tsx";
import { type Destination, receiveQuestions, showImport } from "./flow.ts";
import { messages } from "./messages.ts";

const toLibrary: Destination = { path: IMPORT, boxPage, pathAfterSaving: (_, id) => setPath(id) };

export const importRoutes = new Hono<Env>()
  .get(IMPORT, (c) => showImport(c, toLibrary))
  .post(IMPORT, async (c) => {
    const form = await readUpload(c, ["filas"]);
    return form.ok ? receiveQuestions(c, form.value, toLibrary) : refusalResponse(c, form.why, IMPORT);
  });

function boxPage(c: AppContext, refused?: Refused): Response {
  const text = messages(c.var.lang);
  if (refused) c.status(400);
  return page(
    c,
    { title: text.title, path: IMPORT },
    <div class="library">
      <a class="way-back" href={LIBRARY}>
        {text.library}
      </a>
      <h1>{text.title}</h1>
      <ImportBox path={IMPORT} lang={c.var.lang} refused={refused} />
    </div>,
  );
}
