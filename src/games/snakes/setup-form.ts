// The setup page's form, from its fields to a new table or to what must be changed.
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Lang } from "../../i18n/language.ts";
import { messages as tableMessages } from "../../tables/messages.ts";
import { parseName } from "../../tables/names.ts";
import type { NewTable } from "../../tables/new-table.ts";
import type { Fields } from "../../web/view.ts";
import { jumpLimit, peques, standardRules } from "./board/board.ts";
import { planProblem } from "./board/generator.ts";
import { chosenBoard } from "./board-choice.tsx";
import { narrator } from "./narrator.ts";
import { planOf } from "./plan.ts";
import { makeRuleFields, parseRuleFields } from "./rule-fields.tsx";
import { setupMessages } from "./setup-messages.ts";

export const SEAT_NUMBERS = [1, 2, 3, 4];

/** The lengths on offer, in minutes. */
export const LENGTHS = [6, 10, 15, 20];

export const defaultFields: Fields = {
  tipo1: "persona",
  tipo2: "persona",
  tipo3: "nadie",
  tipo4: "nadie",
  minutos: "",
  ...makeRuleFields({ squares: 100, rules: standardRules }),
};

/** What to change, by the name of the field. */
export type Errors = Record<string, string>;

export function readSetup(fields: Fields, lang: Lang): Result<Pick<NewTable, "options" | "seats">, Errors> {
  const errors: Errors = {};
  const players = readPlayers(fields, lang, errors);
  const board = chosenBoard(fields, lang);
  if (!board.ok) errors.tablero = board.why;
  const wishes = board.ok && board.value ? { board: board.value } : readPlan(fields, lang, errors);
  if (Object.keys(errors).length > 0) return refuse(errors);
  const bots = players.flatMap(({ bot }, seat) => (bot ? [[seat, "bot"] as const] : []));
  return ok({ options: { ...wishes, players: players.map(({ name }) => name) }, seats: Object.fromEntries(bots) });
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
  const chosen = parseRuleFields(fields);
  const squares = preset?.squares ?? chosen.squares;
  const rules = { ...chosen.rules, ...preset?.rules };
  const count = (name: string) => {
    const typed = fields[name]?.trim();
    if (typed && /^\d+$/.test(typed) && Number(typed) <= jumpLimit(squares)) return Number(typed);
    if (typed) errors[name] = setupMessages[lang].wholeNumber(0, jumpLimit(squares));
  };
  const plan = planOf({ squares, rules, snakes: count("serpientes"), ladders: count("escaleras") });
  const problem = planProblem(plan);
  if (problem) errors.serpientes ??= narrator.explain(problem, lang);
  return { ...plan, minutes: preset ? undefined : LENGTHS.find((minutes) => `${minutes}` === fields.minutos) };
}
