import { loadLessonGame } from "../../games/index.ts";
import type { Verdict } from "../../questions/verdict.ts";
import type { Tables } from "../../tables/service/tables.ts";
import type { Class } from "./class.ts";
import { mapInTurns } from "./in-turns.ts";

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

function scoreOf(verdicts: readonly Verdict[]): Score {
  return { right: verdicts.filter(({ right }) => right).length, answered: verdicts.length };
}

/** As `Map.groupBy`, which Node 20 lacks. */
function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

function commonestMistake(verdicts: readonly Verdict[]): string {
  const mistakes = verdicts.filter(({ right }) => !right);
  const [commonest] = [...groupBy(mistakes, ({ given }) => given).values()].sort((a, b) => b.length - a.length);
  return commonest?.[0].given ?? "";
}

/** A name alone may have been a removed pupil's, and a person alone may be several pupils on one device. */
const idOf = ({ person, name }: { person?: string; name: string }) => `${person} ${name}`;

/** What the pupils answered, from the tables' logs. Neither a removed pupil's answers count, nor a bot's in a pupil's seat. */
export async function resultsOf(tables: Tables, { groups, pupils, teacher }: Class): Promise<Results> {
  const game = await loadLessonGame();
  const byPupil = new Map(pupils.map((pupil) => [idOf(pupil), [] as Verdict[]]));
  const byTable = await mapInTurns(groups, async ({ code }) => {
    const counted: Verdict[] = [];
    // A round's answers are all marked by its last step, so each is credited to whoever last moved in its seat.
    const lastMovers = new Map<number, string>();
    for (const step of await tables.guestSteps({ code, person: teacher })) {
      lastMovers.set(step.seat, idOf(step));
      for (const verdict of game.verdicts(step)) {
        const own = byPupil.get(lastMovers.get(verdict.seat) ?? "");
        own?.push(verdict);
        if (own) counted.push(verdict);
      }
    }
    return counted;
  });

  const questions = Array.from(groupBy(byTable.flat(), ({ number }) => number).values(), (verdicts) => {
    const { question, solutions } = verdicts.at(-1) ?? verdicts[0];
    return { question, solution: solutions.join(" / "), mistake: commonestMistake(verdicts), ...scoreOf(verdicts) };
  });
  const missed = ({ right, answered }: Score) => answered - right;
  return {
    pupils: pupils
      .map((pupil) => ({ name: pupil.name, ...scoreOf(byPupil.get(idOf(pupil)) ?? []) }))
      .sort((a, b) => a.name.localeCompare(b.name, "es")),
    questions: questions.sort((a, b) => missed(b) - missed(a) || a.right - b.right),
  };
}
