import { Hono } from "hono";
import { classroom } from "../classroom/routes.tsx";
import { parseCode, personOf } from "../tables/identity.ts";
import type { Table } from "../tables/table.ts";
import { TextField } from "../web/fields.tsx";
import { readForm } from "../web/forms.ts";
import { page } from "../web/layout.tsx";
import { logFailure } from "../web/log.ts";
import { tokenOf } from "../web/session.ts";
import { type Env, gameOf, type Web } from "../web/site.ts";
import { messages } from "./messages.ts";

const LISTED = 12;

export const home = new Hono<Env>();

home.get("/", (c) => homePage(c));

home.post("/mesa", async (c) => {
  const form = await readForm(c);
  const typed = (form.ok && form.value.codigo) || "";
  const code = parseCode(typed.replace(/.*\/(mesa|clase)\//, ""));
  if (code.length === 6) return c.redirect((await classroom.pathOf(c, code)) ?? `/mesa/${code}`, 303);
  c.status(400);
  return homePage(c, { value: typed, error: messages[c.var.lang].typeCode });
});

async function unfinishedTables(c: Web): Promise<Table[]> {
  const token = tokenOf(c);
  if (!token) return [];
  const { tables } = c.var.site;
  const person = personOf(token);
  const codes = await tables.codesOf(person, { unfinished: true, limit: LISTED });
  // One table that cannot be read must not take the home page with it.
  const seen = await Promise.all(codes.map((code) => tables.table({ code, person }).catch(logFailure)));
  return seen.flatMap((answer) => (answer?.ok ? answer.value.table : []));
}

async function homePage(c: Web, code?: { value: string; error: string }): Promise<Response> {
  const { lang, site } = c.var;
  const text = messages[lang];
  const unfinished = await unfinishedTables(c);
  return page(
    c,
    { title: text.title },
    <div class="home">
      <h1>{text.title}</h1>
      <div class="games">
        {site.games.map(({ id, title, Art, Card }) => (
          <section key={id} class={`card game game-${id}`} aria-labelledby={`title-${id}`}>
            <div class="art" aria-hidden="true">
              <Art />
            </div>
            <h2 id={`title-${id}`}>{title[lang]}</h2>
            <Card lang={lang} />
          </section>
        ))}
      </div>
      <div class="games">
        <form class="card inline" method="post" action="/mesa">
          <TextField name="codigo" label={text.haveCode} {...code} />
          <button class="button" type="submit">
            {text.enter}
          </button>
        </form>
        {await classroom.card(c)}
      </div>
      {unfinished.length > 0 && (
        <section class="card">
          <h2>{text.unfinished}</h2>
          <ul class="unfinished">
            {unfinished.map((table) => (
              <li key={table.code}>
                <a href={`/mesa/${table.code}`}>
                  <strong>{gameOf(c, table.game).title[lang]}</strong>{" "}
                  {gameOf(c, table.game).view.narrator.describe(table, lang)}
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>,
  );
}
