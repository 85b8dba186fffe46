import { Hono } from "hono";
import { counted } from "../../web/guards.ts";
import { readForm } from "../../web/match-page.tsx";
import { messages as webMessages } from "../../web/messages.ts";
import { answerRefusal } from "../../web/refusals.tsx";
import { welcome } from "../../web/session.ts";
import type { Env, Pages } from "../../web/site.ts";
import { defaultFields, readSetup } from "./setup-form.ts";
import { setupMessages } from "./setup-messages.ts";
import { SETUP, setupPage, Vignette } from "./setup-page.tsx";
import { view } from "./view.tsx";

const routes = new Hono<Env>();

routes.get(SETUP, (c) => setupPage(c, defaultFields));

routes.post(SETUP, async (c) => {
  const { lang, site } = c.var;
  const form = await readForm(c);
  if (!form.ok) return answerRefusal(c, form.why);
  const fields = { ...defaultFields, ...form.value };
  const setup = readSetup(fields, lang);
  if (!setup.ok) {
    c.status(400);
    return setupPage(c, fields, setup.why);
  }
  const table = await counted(c, () =>
    site.tables.create({ game: "snakes", ...setup.value, hosts: [welcome(c)], lang }),
  );
  return table.ok ? c.redirect(`/mesa/${table.value.code}`, 303) : answerRefusal(c, table.why);
});

export const pages: Pages = {
  view,
  routes,
  Art: Vignette,

  Card: ({ lang }) => (
    <>
      <p>{setupMessages[lang].pitch}</p>
      <form class="actions" method="post" action={SETUP}>
        <button class="button main" type="submit" aria-describedby="title-snakes">
          {webMessages[lang].play}
        </button>
        <a href={SETUP} aria-describedby="title-snakes">
          {webMessages[lang].options}
        </a>
      </form>
    </>
  ),
};
