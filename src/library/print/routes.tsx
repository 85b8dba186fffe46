// A set for a class with no screens, and as a workbook. The id may be one of hers, or a ready-made set's.
import { Hono } from "hono";
import { authorsOnly } from "../../http/authors.ts";
import type { AppContext, Env, FeaturePages } from "../../http/context.ts";
import { download } from "../../http/downloads.ts";
import { messages as httpMessages } from "../../http/messages.ts";
import { page } from "../../http/page.tsx";
import type { QuestionSet } from "../../questions/question.ts";
import { writeSetWorkbook } from "../../questions/set/workbook.ts";
import { XLSX_TYPE } from "../../sheets/xlsx/write.ts";
import { pageOfSet, withAnySet } from "../any-set.ts";
import { fileNameOf } from "../pages/files.ts";
import { LIBRARY, picturePath } from "../paths.ts";
import { AnswerKey, Cards, withPrintedOrder } from "./cards.tsx";
import { messages } from "./messages.ts";

const routes = new Hono<Env>();

routes.get(`${LIBRARY}/:id/imprimir`, authorsOnly, withAnySet(cardsPage));

routes.get(
  `${LIBRARY}/:id/xlsx`,
  authorsOnly,
  withAnySet((c, _, { title, questions }) =>
    download(c, `${fileNameOf(title)}.xlsx`, XLSX_TYPE, writeSetWorkbook(questions, c.var.lang)),
  ),
);

function cardsPage(c: AppContext, id: string, original: QuestionSet): Response {
  const { lang, services } = c.var;
  const text = { ...httpMessages(lang), ...messages(lang) };
  const set = { ...original, questions: original.questions.map(withPrintedOrder) };
  const board = services.games.find(({ boardForCards }) => boardForCards)?.boardForCards?.(lang);
  return page(
    c,
    { title: set.title, bar: <a href={pageOfSet(id)}>{text.back}</a> },
    <div class="print-set">
      <div class="card">
        <h1 dir="auto">{set.title}</h1>
        <p>{text.contents}</p>
        <div class="actions">
          <button class="button main" type="button" data-print hidden>
            {text.print}
          </button>
          <noscript>{text.noScript}</noscript>
        </div>
      </div>
      <Cards set={set} lang={lang} pictureUrl={(hash) => picturePath(id, hash)} />
      <AnswerKey set={set} lang={lang} />
      {board && <div class="leaf printed-board" aria-hidden="true" dangerouslySetInnerHTML={{ __html: board }} />}
    </div>,
  );
}

export const pages: FeaturePages = { routes };
