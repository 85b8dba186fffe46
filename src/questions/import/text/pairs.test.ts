import { expect, test } from "vitest";
import type { ColumnRole } from "../choices.ts";
import { importQuestions } from "../read.ts";

const read = (text: string, columns?: ColumnRole[]) => importQuestions(Buffer.from(text), { language: "es", columns });

test.each([
  ["7 x 8 = 56\n7 : 2 = 3,5", "7 : 2", "3,5"],
  ["9 - 2 = 7\n\n9 - 3=6", "9 - 3", "6"],
  ["dog - perro\nice-cream – helado", "ice-cream", "helado"],
  ["Perú: Lima\nChile: Santiago", "Chile", "Santiago"],
  ["1. ¿Capital de Perú? Lima\n2. ¿Y de Chile, al sur? Santiago", "¿Y de Chile, al sur?", "Santiago"],
])("the lines of %j are asked about as two columns", (text, question, answer) => {
  expect(read(text).ask?.about).toBe("columns");
  expect(read(text, ["question", "right"]).questions[1]).toEqual({ question, answer });
});

test.each([
  ["Pregunta", "Respuesta"],
  ["P", "R"],
  ["Q", "Answer"],
])("%s and %s are labels, and no part of a question", (asks, answers) => {
  const { questions } = read(`${asks}: ¿Capital de Perú?\n${answers}: Lima\n\n${asks}: ¿2 + 2?\n${answers}: 4`);
  expect(questions).toEqual([
    { question: "¿Capital de Perú?", answer: "Lima" },
    { question: "¿2 + 2?", answer: "4" },
  ]);
});

test("GIFT, and options on the question's line, are no pairs", () => {
  expect(read("¿Uno? {=a ~b}\n\n¿Dos? {=c ~d}").questions).toHaveLength(2);
  expect(read("1. ¿Uno? a) x* b) y\n2. ¿Dos? a) x b) y*").ask).toBeUndefined();
});
