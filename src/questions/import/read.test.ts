import { readFile } from "node:fs/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ok, refuse } from "../../engine/result.ts";
import { explainProblems } from "./messages.ts";
import { importQuestions } from "./read.ts";

/** All the questions of a file, or all its problems. */
function readQuestions(bytes: Uint8Array) {
  const { questions, rejected } = importQuestions(bytes, { language: "es" });
  return rejected.length > 0 ? refuse(rejected.map(({ problem }) => problem)) : ok(questions);
}

const read = (...lines: string[]) => readQuestions(Buffer.from(lines.join("\n")));
const words = fc.stringMatching(/^[a-zñ¿][a-z0-9,;"/%]{0,6}( [a-z0-9,;"]{1,6}){0,2}$/);
const choices = fc.array(
  fc.record({ question: words, options: fc.uniqueArray(words, { minLength: 3, maxLength: 3 }), right: fc.nat(2) }),
  { minLength: 1 },
);

describe("sheets", () => {
  test("a row with no wrong answers is typed", () => {
    expect(read("PREGUNTA;Tema;Solución;Incorrecta 1", "¿7 : 2?;x;3,5;", "¿1 + 1?;x;2;1")).toEqual(
      ok([
        { question: "¿7 : 2?", answer: "3,5" },
        { question: "¿1 + 1?", options: ["2", "1"], correct: [0] },
      ]),
    );
  });

  test.each([
    ["Correct", "2;4;6", "C", [2]],
    ["Correct", "2;4;6", "6", [2]],
    ["Correct", "1;2;4", "2", [1]],
    ["Correct", "x;;z", "3", [1]],
    ["Correct", "x;y;z", "c, a", [0, 2]],
    ["Correct", "3;5;3,5", "3,5", [2]],
    ["Correcta (número)", "2;4;6", "2", [1]],
    ["Correcta (texto)", "2;4;6", "2", [0]],
    ["Correct (letter)", "the;a;an", "a", [0]],
  ])("under %s, among %s, the key %s means %j", (header, options, key, correct) => {
    expect(read(`Question;A;B;C;${header}`, `Q;${options};${key}`)).toMatchObject(ok([{ correct }]));
  });

  test("Kahoot's template goes by number", () => {
    const answers = [1, 2, 3].map((number) => `Answer ${number} - max 75 characters`).join("\t");
    const header = `\tQuestion - max 120 characters\t${answers}\tTime limit (sec)\tCorrect answer(s) - choose at least one`;
    expect(read("\tQuiz template", header, "1\tEven?\t2\t4\t1\t20\t1,2", "2")).toEqual(
      ok([{ question: "Even?", options: ["2", "4", "1"], correct: [0, 1] }]),
    );
  });

  test("every problem is listed, with its row", () => {
    const rows = [
      "Q,2,4,2",
      "Q,x,y,z",
      ",x,y,A",
      "Q,x,y,",
      "Q,x,x,A",
      "Q,x,,A",
      "Q,x,y,A,B",
      `${"Q".repeat(501)},x,y,A`,
    ];
    const result = importQuestions(Buffer.from(["Question,A,B,Correct", ...rows].join("\n")), { language: "en" });
    expect(explainProblems(result, "en")).toEqual(
      [
        /^Row 2: "2" could be/,
        /^Row 3: .*no option/,
        /^Row 4: the question is missing/,
        /^Row 5: the right answer is missing/,
        /^Row 6: .*repeated/,
        /^Row 7: .*2 to 6/,
        /^Row 8: .*no header/,
        /^Row 9: .*500/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test.each([
    ["", "empty"],
    ["Question,Answer", "empty"],
    ["France,Paris", "noHeader"],
    ["Question,A,B", "noRightColumn"],
    ["Question,Answer,Correct", "unclearHeader"],
    ["Question,Correct,Option 2,Option 3", "unclearHeader"],
  ])("%j is refused as %s", (text, code) => {
    expect(read(text)).toMatchObject(refuse([{ code }]));
  });

  test("2,000 questions are the limit", () => {
    const file = `Question,Answer\n${"Q,A\n".repeat(2000)}`;
    expect(read(file)).toHaveProperty("value.length", 2000);
    expect(read(file, "Q,A")).toEqual(refuse([{ code: "tooMany" }]));
  });

  test("the same questions read the same however they were saved", () => {
    const style = fc.record({
      separator: fc.constantFrom(",", ";", "\t"),
      end: fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
      top: fc.constantFrom("", "\ufeff", "Repaso, tema 1; 5.º B\n\n"),
      space: fc.constantFrom(" ", "  ", "\r\n"),
      pad: fc.constantFrom("", " "),
      margin: fc.constantFrom([], [""]),
    });
    const property = fc.property(choices, style, (set, { separator, end, top, space, pad, margin }) => {
      const quote = (cell: string) => `${pad}"${cell.replaceAll('"', '""').replaceAll(" ", space)}"${pad}`;
      const rows = [
        ["Pregunta", "A", "B", "C", "Correcta (número)"],
        ...set.map(({ question, options, right }) => [question, ...options, `${right + 1}`]),
      ];
      const text = top + rows.map((cells) => [...margin, ...cells].map(quote).join(separator)).join(end);
      // A question keeps its line breaks, and an option does not.
      const kept = (question: string) => (space === "\r\n" ? question.replaceAll(" ", "\n") : question);
      expect(read(text)).toEqual(
        ok(set.map(({ question, options, right }) => ({ question: kept(question), options, correct: [right] }))),
      );
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("headers", () => {
  const mammal = { question: "¿Mamífero?", options: ["Tiburón", "Ballena", "Rana"] };

  test.each([
    "Resp. A;Resp. B;Resp. C",
    "R1;R2;R3",
    "1ª opción;2.ª opción;3a opción",
    "Primera respuesta;Segunda respuesta;Tercera respuesta",
    "1st choice;2nd choice;3rd choice",
    "Opción (A);Opc. n.º 2;Respuesta número 3",
  ])("%s are options", (headers) => {
    expect(read(`Pregunta;${headers};Correcta`, "¿Mamífero?;Tiburón;Ballena;Rana;B")).toEqual(
      ok([{ ...mammal, correct: [1] }]),
    );
  });

  test.each(["Correcta;Incorecta 2;Mala 3", "Respuesta (correcta);Respuesta (incorrecta);Respuesta - incorrecta"])(
    "%s are the right answer and two wrong ones",
    (headers) => {
      expect(read(`Pregunta;${headers}`, "Q;x;y;z")).toEqual(
        ok([{ question: "Q", options: ["x", "y", "z"], correct: [0] }]),
      );
    },
  );

  test.each(["Tema", "N.º", "Nº de pregunta", "#", "Tiempo límite", "Puntos", "Observaciones", "Question type"])(
    "%s is ignored",
    (header) => {
      expect(read(`Pregunta;Respuesta;${header}`, "Q;x;1")).toEqual(ok([{ question: "Q", answer: "x" }]));
    },
  );

  test.each(["Fecha 1", "Autor B", "Valor (incorrecto)", "Segundo distractor"])("%s may hold options", (text) => {
    expect(read(`Pregunta;Correcta;${text}`, "Q;x;y")).toEqual(refuse([{ code: "unknownHeader", row: 1, text }]));
  });

  test("any other is refused by name, unless its column is empty", () => {
    expect(read("Pregunta;Correcta;Trampa;Vacía;Otra", "Q;x;y;;z")).toEqual(
      refuse(["Trampa", "Otra"].map((text) => ({ code: "unknownHeader", row: 1, text }))),
    );
  });
});

describe("a number among numeric options", () => {
  const header = "Pregunta;A;B;C;Correcta";
  const doubtful = (row: number, text: string) => ({ code: "doubtfulKey", row, text });

  test("is reported where other rows go by text, however many slips there are", () => {
    expect(read(header, "2+3;4;5;6;5", "1+2;4;5;6;3", "1+1;4;5;6;2")).toEqual(
      refuse([doubtful(3, "3"), doubtful(4, "2")]),
    );
  });

  test("is reported where it may be the right answer before the wrong ones", () => {
    expect(read("Pregunta;Correcta;Opción 1;Opción 2;Opción 3", "1+1;2;3;4;5")).toEqual(refuse([doubtful(2, "2")]));
  });

  test.each([
    ["every row goes by number", "2+3;4;5;6;2", "3+3;4;5;6;3"],
    ["every row goes by letter", "2+3;4;5;6;B", "3+3;4;5;6;C"],
    ["only options that are words go by number", "2+3;4;5;6;5", "Q;x;y;z;3"],
  ])("is no trouble where %s", (_, ...rows) => {
    expect(read(header, ...rows)).toMatchObject(ok([{ correct: [1] }, { correct: [2] }]));
  });
});

test.each([
  ["Total;1", 1],
  ["TOTAL:;", 1],
  ["Total de preguntas: 1;", 1],
  ["Total de lados de un hexágono;6", 2],
  ["Total;Suma", 2],
])("with the last row %s, the questions are %d", (last, count) => {
  expect(read("Pregunta;Respuesta", "Q;x", last)).toHaveProperty("value.length", count);
});

test("a pasted question that starts with a quotation hides no problem", () => {
  const pasted = '"Platero y yo" es de…\tJuan Ramón';
  expect(read("Pregunta\tRespuesta", pasted, "Q\t")).toEqual(refuse([{ code: "noAnswer", row: 3 }]));
  expect(read(pasted)).toEqual(refuse([{ code: "noHeader" }]));
});

test.each(["\n", ";", ";;\n"])("a file of nothing but %j is empty", (blank) => {
  expect(read(blank.repeat(2 ** 21 / blank.length))).toEqual(refuse([{ code: "empty" }]));
});

describe("Aiken", () => {
  test.each([".", ")", ".- "])("an option may follow A%s", (mark) => {
    expect(read("Q", `A${mark}uno`, `B${mark}dos`, "ANSWER: B")).toEqual(
      ok([{ question: "Q", options: ["uno", "dos"], correct: [1] }]),
    );
  });

  test.each([
    ["Q\nA.-5\nB.-6\nANSWER: A", "strayLine"],
    ["Q\nA. x\nB. y", "noAnswerLine"],
  ])("%j is refused as %s", (text, code) => {
    expect(read(text)).toHaveProperty("why.0.code", code);
  });

  test("reads the same with either mark and any line end", () => {
    const property = fc.property(
      choices,
      fc.constantFrom(".", ")"),
      fc.constantFrom("\n", "\r\n", " \n\n"),
      (set, mark, end) => {
        const lines = set.flatMap(({ question, options, right }) => [
          question,
          ...options.map((option, index) => `${"ABC"[index]}${mark} ${option}`),
          `ANSWER: ${"ABC"[right]}`,
        ]);
        expect(read(lines.join(end))).toEqual(ok(set.map(({ right, ...rest }) => ({ ...rest, correct: [right] }))));
      },
    );
    fc.assert(property, { seed: 1 });
  });

  test("a broken question does not hide the problems of the next", () => {
    expect(read("Q\nA. x\nB. y", "Q\nA. x\nC. y\nANSWER: A", "Q\nA. x\nB. y\nANSWER: D")).toEqual(
      refuse([
        { code: "noAnswerLine", row: 1 },
        { code: "strayLine", row: 6 },
        { code: "unknownKey", row: 11, text: "D" },
      ]),
    );
  });
});

test.each([
  ["questions.es", 20],
  ["questions.en", 20],
  ["template.es", 2],
  ["template.en", 2],
])("the sample %s has %d questions", async (name, count) => {
  const bytes = await readFile(new URL(`../../../samples/${name}.csv`, import.meta.url));
  expect(readQuestions(bytes)).toHaveProperty("value.length", count);
});
