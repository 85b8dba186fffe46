// /practicar: the ready-made sets. A kind's name leads to its choices, and a set's id to its questions.
import { Hono } from "hono";
import { authorsOnly, mayAuthor } from "../../http/authors.ts";
import type { AppContext, Env, FeaturePages } from "../../http/context.ts";
import { rateLimited } from "../../http/guards.ts";
import { page } from "../../http/page.tsx";
import type { Question } from "../../questions/question.ts";
import { DrawingSvg } from "../../questions/ready-made/drawing-svg.tsx";
import { kinds } from "../../questions/ready-made/kinds.ts";
import { makeSet } from "../../questions/ready-made/make.ts";
import { makeRecipeId, parseRecipeId, type Recipe } from "../../questions/ready-made/recipe.ts";
import { setIdIn } from "../../questions/set-choice.tsx";
import { libraryOf, redirectToSet } from "../access.ts";
import { editorPath } from "../paths.ts";
import { SetActions } from "../set-actions.tsx";
import { kindPage } from "./kind-page.tsx";
import { messages } from "./messages.ts";
import { READY_MADE, Tiles } from "./tiles.tsx";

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
  const { title, language, questions } = makeSet(recipe, c.var.lang);
  return page(
    c,
    { title },
    <div class="ready-set">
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
      <ol lang={language}>
        {questions.map((question, index) => (
          <Solved key={index} question={question} />
        ))}
      </ol>
    </div>,
  );
}

function Solved({ question }: { question: Question }) {
  const { image, explanation } = question;
  const { options, correct } = "options" in question ? question : { options: [question.answer], correct: [0] };
  return (
    <li class="card">
      <strong>{question.question}</strong>
      {image && "drawing" in image && <DrawingSvg {...image} />}
      <ul>
        {options.map((option, place) => (
          <li key={option}>{correct.includes(place) ? <mark>✓ {option}</mark> : option}</li>
        ))}
      </ul>
      {explanation && <p class="hint">{explanation}</p>}
    </li>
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
