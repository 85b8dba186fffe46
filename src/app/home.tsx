import { Hono } from "hono";
import { CodeForm, codePage } from "../http/code-form.tsx";
import type { AppContext, Env } from "../http/context.ts";
import { readForm } from "../http/forms.ts";
import { needsGuests } from "../http/guards.ts";
import { page } from "../http/page.tsx";
import { canInvite } from "../http/session.ts";
import { parseCode } from "../tables/model/identity.ts";
import { withQuery } from "../ui/match/view.ts";
import { EmbeddedLink, OtherEditions } from "./editions.tsx";
import { messages } from "./messages.ts";
import { dismissMatch, unfinishedCard } from "./unfinished.tsx";

export const home = new Hono<Env>();

home.get("/", homePage);

home.post("/quitar", dismissMatch);

home.get("/mesa", needsGuests, (c) => codePage(c));

home.post("/mesa", async (c) => {
  const form = await readForm(c);
  const typed = (form.ok && form.value.codigo) || "";
  const code = codeIn(typed);
  if (code.length !== 6) {
    c.status(400);
    return codePage(c, { value: typed, error: messages(c.var.lang).typeCode });
  }
  // The address of a private table carries its key.
  const partida = /[?&]partida=(\w+)/.exec(typed)?.[1];
  for (const feature of c.var.services.features) {
    const path = await feature.pathOf?.(c, code);
    if (path) return c.redirect(path, 303);
  }
  return c.redirect(withQuery(`/mesa/${code}`, { partida }), 303);
});

/** People type a code, or paste the address of any page of a table or a class. */
function codeIn(typed: string): string {
  const inAddress = /\b(?:mesa|clase)\/([^/?#]*)/i.exec(typed)?.[1];
  return parseCode(inAddress ?? typed.replace(/#mesa\s*$/i, ""));
}

async function homePage(c: AppContext): Promise<Response> {
  const { lang, services } = c.var;
  const text = messages(lang);
  return page(
    c,
    { title: text.title },
    <div class="home">
      <h1>{text.title}</h1>
      <EmbeddedLink c={c} />
      {await unfinishedCard(c)}
      <div class="games">
        {services.games.map(({ id, title, Art, Card }) => (
          <section key={id} class={`card game game-${id}`} aria-labelledby={`title-${id}`}>
            <div class="art" aria-hidden="true">
              <Art />
            </div>
            <h2 id={`title-${id}`}>{title(lang)}</h2>
            <Card lang={lang} />
          </section>
        ))}
      </div>
      <div class="games">
        {canInvite(c) && <CodeForm lang={lang} />}
        {await Promise.all(services.features.map((feature) => feature.card?.(c)))}
      </div>
      <OtherEditions c={c} />
    </div>,
  );
}
