// /practicar: the ready-made sets. A kind's name leads to its choices, and a set's id to its questions.
import { Hono } from "hono";
import { authorsOnly, mayAuthor } from "../../http/authors.ts";
import type { AppContext, Env, FeaturePages } from "../../http/context.ts";
import { rateLimited } from "../../http/guards.ts";
import { page } from "../../http/page.tsx";
import { kinds } from "../../questions/ready-made/kinds.ts";
import { makeSet } from "../../questions/ready-made/make.ts";
import { makeRecipeId, parseRecipeId, type Recipe } from "../../questions/ready-made/recipe.ts";
import { setIdIn } from "../../questions/set/choice.tsx";
import { libraryOf, redirectToSet } from "../access.ts";
import { editableOf } from "../model/entry.ts";
import { QuestionList } from "../pages/components.tsx";
import { editorPath, picturePath, READY_MADE } from "../paths.ts";
import { SetActions } from "../set-actions.tsx";
import { kindPage } from "./kind-page.tsx";
import { messages } from "./messages.ts";
import { Tiles } from "./tiles.tsx";

const routes = new Hono<Env>();

routes.get(READY_MADE, (c) => {
  const chosen = parseRecipeId(setIdIn(c.req.query()));
  if (chosen) return c.redirect(`${READY_MADE}/${makeRecipeId(chosen)}`, 303);
  const { title, pitch } = messages(c.var.lang);
  return page(
    c,
    { title },
    <div class="card topics-card">
      <h1>{title}</h1>
      <p>{pitch}</p>
      <Tiles lang={c.var.lang} />
    </div>,
  );
});

routes.get(`${READY_MADE}/:id`, (c) => {
  const kind = kinds.find((kind) => kind === c.req.param("id"));
  if (kind) return kindPage(c, kind);
  const recipe = parseRecipeId(c.req.param("id"));
  return recipe ? questionsPage(c, recipe) : c.notFound();
});

routes.post(`${READY_MADE}/:id/copiar`, authorsOnly, async (c) => {
  const recipe = parseRecipeId(c.req.param("id"));
  if (!recipe) return c.notFound();
  return redirectToSet(c, await rateLimited(c, () => libraryOf(c).create(makeSet(recipe, c.var.lang))), editorPath);
});

function questionsPage(c: AppContext, recipe: Recipe): Response {
  const text = messages(c.var.lang);
  const id = makeRecipeId(recipe);
  const set = makeSet(recipe, c.var.lang);
  const { title, language } = set;
  return page(
    c,
    { title },
    <div class="library">
      <div class="card">
        <h1 lang={language}>{title}</h1>
        <SetActions c={c} id={id} />
        {mayAuthor(c) && (
          <form class="actions" method="post" action={`${READY_MADE}/${id}/copiar`}>
            <button class="button" type="submit" aria-describedby="copy-hint">
              {text.copy}
            </button>
            <p class="hint" id="copy-hint">
              {text.copyHint}
            </p>
          </form>
        )}
      </div>
      <QuestionList set={editableOf(set)} lang={c.var.lang} pictureUrl={(hash) => picturePath(id, hash)} />
    </div>,
  );
}

export const pages: FeaturePages = {
  routes,

  async card({ var: { lang } }) {
    return (
      <section class="card topics-card">
        <h2>{messages(lang).title}</h2>
        <p>{messages(lang).pitch}</p>
        <Tiles lang={lang} />
      </section>
    );
  },
};
