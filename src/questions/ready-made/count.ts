// Drawn things to count, for those who cannot read yet.
import { translations } from "../../i18n/language.ts";
import { numberChoices, pairsOf, type QuestionMaker, range, sample } from "./choice.ts";
import { PER_ROW, type Thing, things } from "./things.ts";

interface Words {
  question: string;
  one: string;
  row: string;
}

const spanish = (howMany: string, one: string, many: string): Words => ({
  question: `¿${howMany} ${many} hay?`,
  one,
  row: `una fila de cinco ${many}`,
});

const english = (one: string, many: string): Words => ({
  question: `How many ${many} are there?`,
  one,
  row: `a row of five ${many}`,
});

const words = translations<Record<Thing, Words>>(
  {
    apple: spanish("Cuántas", "manzana", "manzanas"),
    star: spanish("Cuántas", "estrella", "estrellas"),
    fish: spanish("Cuántos", "pez", "peces"),
    flower: spanish("Cuántas", "flor", "flores"),
    balloon: spanish("Cuántos", "globo", "globos"),
  },
  {
    apple: english("apple", "apples"),
    star: english("star", "stars"),
    fish: english("fish", "fish"),
    flower: english("flower", "flowers"),
    balloon: english("balloon", "balloons"),
  },
);

const COUNTS = { 1: range(1, 5), 2: range(4, 10), 3: range(10, 20) };

export const count: QuestionMaker = ({ level, language, draw }) =>
  sample(pairsOf(things, COUNTS[level]), draw).map(([thing, count]) => {
    const { question, one, row } = words(language)[thing];
    // The last row is named thing by thing, so that a child who listens has counting to do too.
    const rowsAbove = Math.ceil(count / PER_ROW) - 1;
    const description = [...Array(rowsAbove).fill(row), ...Array(count - rowsAbove * PER_ROW).fill(one)].join(", ");
    const skippedOrRepeated =
      level === 3 ? [count - 1, count + 1, count - PER_ROW, count + PER_ROW] : [count - 1, count + 1];
    return {
      question,
      ...numberChoices(count, skippedOrRepeated, draw),
      image: { description, drawing: { kind: "things", thing, count } },
    };
  });
