// The workshop keeps nothing on the server: a page's address holds its whole board.

import { Hono } from "hono";
import { ok, type Result, refuse } from "../../../engine/result.ts";
import { localize } from "../../../i18n/language.ts";
import { download } from "../../../web/downloads.ts";
import { readUpload, type Upload } from "../../../web/forms.ts";
import { page } from "../../../web/layout.tsx";
import { guestOrigin } from "../../../web/reach.ts";
import { answerRefusal } from "../../../web/refusals.tsx";
import type { Env, Web } from "../../../web/site.ts";
import { type Board, jumpsOf, standardRules } from "../board/board.ts";
import { checkBoard, playable } from "../board/check.ts";
import { explainBoard } from "../board/explain.ts";
import { makeBoardJson } from "../board/format.ts";
import { type LinkProblem, parseLink } from "../board/link.ts";
import { WORKSHOP } from "../paths.ts";
import { paperOf } from "../print/paper.ts";
import { setupMessages } from "../setup-messages.ts";
import { inThread } from "../thread.ts";
import { canBeDrawn, type Draft, edit, isSquare, pathOfDraft, playersOf } from "./draft.ts";
import { workshopMessages } from "./messages.ts";
import type { WorkshopProps } from "./props.ts";
import { Workshop } from "./view.tsx";

const blank: Board = { format: 1, squares: 100, snakes: [], ladders: [], rules: standardRules };
const mediaTypes = { pdf: "application/pdf", svg: "image/svg+xml" };

export const workshop = new Hono<Env>();

workshop.get(WORKSHOP, async (c) => {
  const draft = draftOf(c);
  if (!draft.ok) return answerProblem(c, draft.why);
  // A page with script works its own figures out.
  const wanted = c.req.query("cifras") && checkBoard(draft.value.board).length === 0;
  return workshopPage(c, {
    draft: draft.value,
    analysis: wanted ? await inThread(c)("analyzeBoard", draft.value) : undefined,
  });
});

workshop.post(WORKSHOP, async (c) => {
  const draft = draftOf(c);
  if (!draft.ok) return answerProblem(c, draft.why);
  const form = await readUpload(c);
  if (!form.ok) return answerRefusal(c, form.why);
  const next = await change(c, draft.value, form.value);
  if (next.ok) return c.redirect(pathOfDraft(next.value, { cifras: "si" }), 303);
  c.status(400);
  return workshopPage(c, { draft: draft.value, refused: { fields: form.value.fields, message: next.why } });
});

workshop.get(`${WORKSHOP}/tablero.json`, (c) => {
  const draft = draftOf(c);
  return draft.ok
    ? download(c, "tablero.json", "application/json", makeBoardJson(draft.value.board))
    : answerProblem(c, draft.why);
});

for (const format of ["pdf", "svg"] as const) {
  workshop.get(`${WORKSHOP}/tablero.${format}`, async (c) => {
    const draft = draftOf(c);
    const board = draft.ok ? playable(draft.value.board) : draft;
    if (!board.ok) return answerProblem(c, board.why);
    const { papel, tinta } = c.req.query();
    const job = { board: board.value, lang: c.var.lang, format, paper: paperOf(papel), mono: tinta === "gris" };
    return download(c, `tablero.${format}`, mediaTypes[format], await inThread(c)("printBoard", job));
  });
}

function draftOf(c: Web): Result<Draft, LinkProblem> {
  const query = c.req.query();
  const board = query.tablero ? drawable(query.tablero) : ok(blank);
  if (!board.ok) return board;
  const picked = Number(query.elegida);
  return ok({
    board: board.value,
    players: playersOf(query),
    picked: isSquare(board.value, picked) ? picked : undefined,
  });
}

/** A link may hold a board that is still to be mended. */
function drawable(link: string): Result<Board, LinkProblem> {
  const parsed = parseLink(link);
  if (parsed.ok || parsed.why.code !== "bad_jumps") return parsed;
  const { board } = parsed.why;
  return jumpsOf(board).every((jump) => canBeDrawn(board, jump)) ? ok(board) : parsed;
}

async function change(c: Web, draft: Draft, { fields, files }: Upload): Promise<Result<Draft, string>> {
  const { lang } = c.var;
  if (fields.accion !== "abrir") {
    const next = edit(draft, fields, c.var.site.tables.random);
    return next.ok ? next : refuse(workshopMessages[lang].problems[next.why]);
  }
  if (!files.archivo) return refuse(workshopMessages[lang].noFile);
  const board = await inThread(c)("readBoard", { bytes: files.archivo, lang });
  return board.ok ? ok({ board: board.value, players: draft.players }) : board;
}

function workshopPage(c: Web, shown: Pick<WorkshopProps, "draft" | "analysis" | "refused">): Response {
  const { lang, site } = c.var;
  const url = new URL(c.req.url);
  const title = setupMessages[lang].workshop;
  const props: WorkshopProps = { ...shown, lang, origin: guestOrigin(site.reach, url) ?? url.origin };
  return page(
    c,
    { title, script: "snakes-workshop.js", path: WORKSHOP },
    <>
      <h1 class="match-title">{title}</h1>
      <div id="workshop" data-props={JSON.stringify(props)}>
        <Workshop {...props} />
      </div>
    </>,
  );
}

function answerProblem(c: Web, problem: Parameters<typeof explainBoard>[0]): Response {
  return answerRefusal(c, { code: "invalid", message: localize((lang) => explainBoard(problem, lang)) });
}
