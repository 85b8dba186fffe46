// A board's size and house rules as the fields of a form, and back.
import { type Lang, translations } from "../../i18n/language.ts";
import { Choice } from "../../web/fields.tsx";
import type { Fields } from "../../web/view.ts";
import { type Board, boardSizes, finishes } from "./board/board.ts";

const messages = translations(
  {
    squares: "Casillas",
    dice: "Dados",
    start: "Salida",
    starts: ["Fuera del tablero", "En la casilla 1"],
    finish: "Al pasarse de la meta",
    finishes: { bounce: "Rebota", stay: "No se mueve", pass: "Gana" },
    again: "Con dobles (o un seis, con un dado) se vuelve a tirar",
    swapRule: "Las fichas que coinciden se intercambian",
    yesNo: { si: "Sí", no: "No" },
  },
  {
    squares: "Squares",
    dice: "Dice",
    start: "Start",
    starts: ["Off the board", "On square 1"],
    finish: "Past the last square",
    finishes: { bounce: "Bounce back", stay: "Stay put", pass: "Win" },
    again: "Doubles (or a six, with one die) roll again",
    swapRule: "Tokens that meet are swapped",
    yesNo: { si: "Yes", no: "No" },
  },
);

type Ruled = Pick<Board, "squares" | "rules">;

export function makeRuleFields({ squares, rules }: Ruled): Fields {
  return {
    casillas: `${squares}`,
    dados: `${rules.dice}`,
    salida: `${rules.start}`,
    meta: rules.finish,
    repetir: rules.again ? "si" : "no",
    intercambio: rules.swap ? "si" : "no",
  };
}

export function parseRuleFields(fields: Fields): Ruled {
  return {
    squares: boardSizes.find((size) => `${size}` === fields.casillas) ?? 100,
    rules: {
      dice: fields.dados === "1" ? 1 : 2,
      start: fields.salida === "0" ? 0 : 1,
      finish: finishes.find((finish) => finish === fields.meta) ?? "bounce",
      again: fields.repetir === "si",
      swap: fields.intercambio !== "no",
    },
  };
}

export function RuleFields({ lang, fields, sized = true }: { lang: Lang; fields: Fields; sized?: boolean }) {
  const text = messages[lang];
  const numbers = (values: readonly number[]) => values.map((value) => [value, value] as const);
  const choices = [
    ["casillas", text.squares, numbers(boardSizes)],
    ["dados", text.dice, numbers([1, 2])],
    ["salida", text.start, Object.entries(text.starts)],
    ["meta", text.finish, Object.entries(text.finishes)],
    ["repetir", text.again, Object.entries(text.yesNo)],
    ["intercambio", text.swapRule, Object.entries(text.yesNo)],
  ] as const;
  return choices
    .slice(sized ? 0 : 1)
    .map(([name, legend, options]) => (
      <Choice key={name} name={name} legend={legend} options={options} value={fields[name]} />
    ));
}
