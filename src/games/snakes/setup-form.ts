// The setup page's form, from its fields to a new table or to what must be changed.
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Lang } from "../../i18n/language.ts";
import { messages as tableMessages } from "../../tables/messages.ts";
import { parseName } from "../../tables/names.ts";
import type { NewTable } from "../../tables/tables.ts";
import type { Fields } from "../../web/view.ts";
import { boardSizes, finishes, type HouseRules, jumpLimit, peques } from "./board/board.ts";
import { planProblem } from "./board/generator.ts";
import { narrator } from "./narrator.ts";
import { planOf } from "./plan.ts";
import { setupMessages } from "./setup-messages.ts";

export const SEAT_NUMBERS = [1, 2, 3, 4];

export const defaultFields: Fields = {
  tipo1: "persona",
  tipo2: "persona",
  tipo3: "nadie",
  tipo4: "nadie",
  casillas: "100",
  dados: "2",
  salida: "1",
  meta: "bounce",
  repetir: "no",
  intercambio: "si",
};

/** What to change, by the name of the field. */
export type Errors = Record<string, string>;

export function readSetup(fields: Fields, lang: Lang): Result<Pick<NewTable, "options" | "seats">, Errors> {
  const errors: Errors = {};
  const players = readPlayers(fields, lang, errors);
  const plan = readPlan(fields, lang, errors);
  if (Object.keys(errors).length > 0) return refuse(errors);
  const bots = players.flatMap(({ bot }, seat) => (bot ? [[seat, "bot"] as const] : []));
  return ok({ options: { ...plan, players: players.map(({ name }) => name) }, seats: Object.fromEntries(bots) });
}

/** A name typed in a seat left as "nobody" means a person: that is what whoever typed it wanted. */
function readPlayers(fields: Fields, lang: Lang, errors: Errors): { name: string; bot: boolean }[] {
  const seated = SEAT_NUMBERS.filter(
    (number) => fields[`tipo${number}`] !== "nadie" || fields[`nombre${number}`]?.trim(),
  );
  const players = seated.map((number, seat) => {
    const bot = fields[`tipo${number}`] === "robot";
    const name = parseName(fields[`nombre${number}`] ?? "", tableMessages[lang][bot ? "bot" : "player"](seat + 1));
    if (!name.ok) errors[`nombre${number}`] = name.why.message[lang];
    return { name: name.ok ? name.value : "", bot };
  });
  if (players.length < 2 || players.every(({ bot }) => bot)) errors.nombre1 ??= setupMessages[lang].tooFew;
  return players;
}

function readPlan(fields: Fields, lang: Lang, errors: Errors) {
  const preset = fields.preset === "peques" ? peques : undefined;
  const squares = preset?.squares ?? boardSizes.find((size) => `${size}` === fields.casillas) ?? 100;
  const rules: HouseRules = {
    dice: fields.dados === "1" ? 1 : 2,
    start: fields.salida === "0" ? 0 : 1,
    finish: finishes.find((finish) => finish === fields.meta) ?? "bounce",
    again: fields.repetir === "si",
    swap: fields.intercambio !== "no",
    ...preset?.rules,
  };
  const count = (name: string) => {
    const typed = fields[name]?.trim();
    if (typed && /^\d+$/.test(typed) && Number(typed) <= jumpLimit(squares)) return Number(typed);
    if (typed) errors[name] = setupMessages[lang].wholeNumber(0, jumpLimit(squares));
  };
  const plan = planOf({ squares, rules, snakes: count("serpientes"), ladders: count("escaleras") });
  const problem = planProblem(plan);
  if (problem) errors.serpientes ??= narrator.explain(problem, lang);
  return plan;
}
