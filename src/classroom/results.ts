import type { Verdict } from "../games/snakes/quiz.ts";
import type { Tables } from "../tables/tables.ts";
import type { Class } from "./class.ts";

export interface Score {
  right: number;
  answered: number;
}

export interface Results {
  /** By name. */
  pupils: ({ name: string } & Score)[];
  /** The most often missed first. `mistake` is the commonest wrong answer. */
  questions: ({ question: string; solution: string; mistake: string } & Score)[];
}

/** A class's tables are all of snakes and ladders. */
function isVerdict(event: unknown): event is Verdict {
  return event instanceof Object && "type" in event && event.type === "answer";
}

function scoreOf(verdicts: readonly Verdict[]): Score {
  return { right: verdicts.filter(({ right }) => right).length, answered: verdicts.length };
}

function commonest(texts: readonly string[]): string {
  const countOf = (text: string) => texts.filter((other) => other === text).length;
  return [...new Set(texts)].sort((a, b) => countOf(b) - countOf(a))[0] ?? "";
}

/** What the pupils answered, from the tables' logs. Neither a removed name's answers count, nor a bot's in a pupil's seat. */
export async function resultsOf(tables: Tables, { groups, pupils, teacher }: Class): Promise<Results> {
  const steps = await Promise.all(groups.map(({ code }) => tables.guestSteps({ code, person: teacher })));
  const names = pupils.map(({ name }) => name).sort(new Intl.Collator("es").compare);
  const answers = steps
    .flat()
    .filter(({ name }) => names.includes(name))
    .flatMap(({ name, events }) => events.filter(isVerdict).map((verdict) => ({ name, ...verdict })));
  const asked = new Map(answers.map((answer) => [answer.number, answer]));

  const questions = [...asked.values()].map(({ number, question, solutions }) => {
    const own = answers.filter((answer) => answer.number === number);
    const mistake = commonest(own.filter(({ right }) => !right).map(({ given }) => given));
    return { question, solution: solutions.join(" / "), mistake, ...scoreOf(own) };
  });
  const missed = ({ right, answered }: Score) => answered - right;
  return {
    pupils: names.map((name) => ({ name, ...scoreOf(answers.filter((answer) => answer.name === name)) })),
    questions: questions.sort((a, b) => missed(b) - missed(a) || a.right - b.right),
  };
}
