import type { Lang } from "../i18n/language.ts";
import { TextField } from "../ui/fields.tsx";
import type { AppContext } from "./context.ts";
import { messages } from "./messages.ts";
import { page } from "./page.tsx";

interface Typed {
  value?: string;
  error?: string;
}

/** The field for the code of a table or a class. */
export function CodeForm({ lang, ...field }: Typed & { lang: Lang; main?: boolean }) {
  const text = messages(lang);
  return (
    <form class="card inline" method="post" action="/mesa">
      <TextField name="codigo" label={text.haveCode} {...field} />
      <button class={field.main ? "button main" : "button"} type="submit">
        {text.enter}
      </button>
    </form>
  );
}

/** The field on a page of its own, where a wrong code can be put right. */
export function codePage(c: AppContext, typed: Typed = {}): Response {
  const { lang } = c.var;
  const text = messages(lang);
  return page(
    c,
    { title: text.enterWithCode, path: c.req.method === "GET" ? undefined : "/mesa" },
    <div class="home code-page">
      <h1>{text.enterWithCode}</h1>
      <CodeForm lang={lang} {...typed} main />
      <p class="links">
        <a href="/">{text.backHome}</a>
      </p>
    </div>,
  );
}
