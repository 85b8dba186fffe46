// Each question is solved again from what a pupil is shown, with none of the code that made it.
import { countries } from "countries-list";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { languages } from "../../i18n/language.ts";
import { keepsOrder } from "../marking/option-order.ts";
import { type ChoiceQuestion, questionSetSchema } from "../question.ts";
import { type Kind, kinds, levels, timesTables } from "./kinds.ts";
import { makeSet } from "./make.ts";
import { makeRecipeId, parseRecipeId } from "./recipe.ts";

const SEEDS = Array.from({ length: 25 }, (_, seed) => `${seed}`);

const setsOf = (kind: Kind) =>
  levels.flatMap((level) =>
    languages.flatMap((language) => SEEDS.map((seed) => makeSet({ kind, level }, language, seed))),
  );

const questionsOf = (sets: ReturnType<typeof setsOf>) =>
  sets.flatMap(({ questions }) => questions.filter((question) => "options" in question));

const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);
const timesIn = (text: string, word: RegExp) => text.match(word)?.length ?? 0;
const bare = (text: string) =>
  text
    .normalize("NFD")
    .replace(/\p{M}|[.,]/gu, "")
    .toLowerCase();

/** The key must be the one option that the judge accepts. */
function expectKeys(questions: ChoiceQuestion[], isRight: (option: string, question: ChoiceQuestion) => boolean) {
  expect(questions.length).toBeGreaterThan(0);
  const accepted = (question: ChoiceQuestion) =>
    question.options.flatMap((option, place) => (isRight(option, question) ? [place] : []));
  expect(questions.filter((question) => `${accepted(question)}` !== `${question.correct}`).slice(0, 3)).toEqual([]);
}

function solvesSum(option: string, { question }: ChoiceQuestion): boolean {
  const [a = 0, b = 0] = numbersIn(question);
  const [answer = 0, remainder = 0] = numbersIn(option);
  if (question.includes("+")) return answer - b === a;
  if (question.includes("−")) return answer + b === a;
  if (question.includes("÷") || question.includes("× ?")) {
    const [whole, divisor] = question.includes("÷") ? [a, b] : [b, a];
    return answer * divisor + remainder === whole;
  }
  return answer / a === b;
}

describe.each(kinds)("%s", (kind) => {
  test("makes valid sets, with no repeats, and options that are shuffled", () => {
    for (const set of setsOf(kind)) {
      expect(v.is(questionSetSchema, set), set.title).toBe(true);
      expect(set.questions.length).toBeGreaterThanOrEqual(12);
      expect(new Set(set.questions.map(({ question, image }) => question + image?.description)).size).toBe(
        set.questions.length,
      );
      expect(
        questionsOf([set]).filter(
          (question) => kind !== "accents" && (keepsOrder(question) || question.options.length !== 4),
        ),
      ).toEqual([]);
    }
  });

  test("repeats with its seed, and changes with another", () => {
    const made = (seed: string) => makeSet({ kind, level: 2 }, "es", seed);
    expect(made("a")).toEqual(made("a"));
    expect(made("a")).not.toEqual(made("b"));
  });
});

test.each(["add", "subtract", "times", "divide"] as const)(
  "%s has right keys, and right sums in its explanations",
  (kind) => {
    const questions = questionsOf(setsOf(kind));
    expectKeys(questions, solvesSum);
    const sums = questions.flatMap(({ explanation = "" }) => explanation.match(/\d+ [+−×÷] \d+ = \d+/g) ?? []);
    expect(sums.length).toBeGreaterThan(1000);
    const isTrue = ([question = "", result = ""]: string[]) =>
      solvesSum(result, { question, options: [], correct: [] });
    expect(sums.filter((sum) => !isTrue(sum.split(" = ")))).toEqual([]);
  },
);

test("a chosen table is asked whole, and no other", () => {
  for (const table of timesTables) {
    const sets = levels.map((level) => makeSet({ kind: "times", level, tables: [table] }, "es"));
    expectKeys(questionsOf(sets), solvesSum);
    expect(questionsOf(sets).every(({ question }) => numbersIn(question).includes(table))).toBe(true);
    const factors = sets[0]?.questions.map(({ question }) => numbersIn(question)[1] ?? 0);
    expect(factors?.sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  }
});

describe("a drawn question can be solved from its drawing, and from its description, which does not hold the key", () => {
  const byDrawing = (option: string, { image }: ChoiceQuestion) => {
    const drawing = image && "drawing" in image ? image.drawing : undefined;
    const [a = 0, b = 0] = numbersIn(option);
    if (drawing?.kind === "things") return a === drawing.count;
    if (drawing?.kind === "fraction") return a * drawing.parts === b * drawing.shaded;
    return drawing !== undefined && (a % 12) * 60 + b === (drawing.hour % 12) * 60 + drawing.minute;
  };

  const listeners = {
    count: (option: string, heard: string) =>
      Number(option) === heard.split(",").length + 4 * timesIn(heard, /cinco|five/g),
    fractions(option: string, heard: string) {
      const [a = 0, b = 0] = numbersIn(option);
      return a * heard.split(",").length === b * timesIn(heard, /pintada|shaded/g);
    },
    clock(option: string, heard: string) {
      const [[hour, minute], hands] = [numbersIn(option), numbersIn(heard)];
      return hour === hands[0] && minute === ((hands.at(-1) ?? 0) * 5) % 60;
    },
  };

  test.each(["count", "fractions", "clock"] as const)("%s", (kind) => {
    const questions = questionsOf(setsOf(kind));
    expectKeys(questions, byDrawing);
    expectKeys(questions, (option, { image }) => listeners[kind](option, image?.description ?? ""));
    expect(
      questions.filter(({ options, image }) => options.some((option) => image?.description.includes(option))),
    ).toEqual([]);
  });
});

test("accents agree with a list of the words, and with the rule that explains them", () => {
  const dictionary =
    `camión canción ratón café sofá jardín compás corazón colibrí cantó inglés delfín reloj papel pared nariz
    caracol tambor feliz azul árbol lápiz azúcar fácil césped frágil cóndor examen joven ventana lunes imagen volumen pájaro música
    sábado teléfono brújula médico exámenes día río país maíz baúl búho sandía raíz fue dio vio`.split(/\s+/);
  const phrases = [
    "tú escribes",
    "tu mochila",
    "con él.",
    "el sol",
    "para mí.",
    "mi casa",
    "de té.",
    "te llamo",
    "que sí.",
    "si no",
    "sé nadar",
    "se durmió",
  ];
  const questions = questionsOf(setsOf("accents"));
  expectKeys(
    questions,
    (option, { question }) =>
      dictionary.includes(option) || phrases.some((phrase) => question.replace("___", option).includes(phrase)),
  );

  for (const { options, correct, explanation = "" } of questions.filter(({ explanation }) =>
    explanation?.includes("termina"),
  )) {
    const word = options[correct[0] ?? 0] ?? "";
    expect([/[aeiouns]$/.test(bare(word)), word === bare(word)], word).toEqual([
      !explanation.includes("no termina"),
      explanation.includes("no lleva"),
    ]);
  }
});

test("capitals agree with a published list, and Spanish asks the same as English", () => {
  const nameIn = (language: string, code: string) =>
    new Intl.DisplayNames(language, { type: "region" }).of(code) ?? code;
  const known = Object.entries(countries).map(([code, { capital }]) => ({
    capital,
    es: nameIn("es", code),
    en: nameIn("en", code),
  }));
  const asked = (question = "") => question.replace(/^.* (?:of (?:the )?|del |de (?:los |la )?)|\?$/g, "");

  for (const level of levels) {
    for (const seed of SEEDS.slice(0, 5)) {
      const [spanish = [], english = []] = languages.map((language) =>
        questionsOf([makeSet({ kind: "capitals", level }, language, seed)]),
      );
      const rows = english.map(({ question }) => known.find(({ en }) => en === asked(question)));
      expectKeys(english, (option, question) => bare(option) === bare(rows[english.indexOf(question)]?.capital ?? ""));
      expect(spanish.map(({ question, correct }) => [asked(question), correct])).toEqual(
        english.map(({ correct }, index) => [rows[index]?.es, correct]),
      );
    }
  }
});

test("an id reads back as its recipe, and any other text as none", () => {
  const recipe = { kind: "times", level: 2, tables: [7, 12] } as const;
  expect(parseRecipeId(makeRecipeId(recipe))).toEqual(recipe);
  expect(
    ["", "add", "add-4", "add-1-7", "times-1-13", "times-1-7-7", "constructor-1"].map(parseRecipeId).filter(Boolean),
  ).toEqual([]);
});
