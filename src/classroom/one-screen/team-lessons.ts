// A lesson on one screen is one table, whose seats are teams and are all played by the teacher. No pupil is ever named.
import { ok } from "../../engine/result.ts";
import { loadLessonGame } from "../../games/index.ts";
import type { LessonPlan } from "../../games/lesson.ts";
import type { Lang } from "../../i18n/language.ts";
import type { Deck } from "../../questions/deck.ts";
import { keepDeck } from "../../questions/keep-deck.ts";
import type { SetName } from "../../questions/set/choice.tsx";
import type { Documents } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { newCode, type Person } from "../../tables/model/identity.ts";
import type { Refusable } from "../../tables/model/refusal.ts";
import { stop } from "../../tables/service/managed.ts";
import type { Tables } from "../../tables/service/tables.ts";
import { type Accepted, type AnswerSheet, answersIn } from "../results/answers.ts";

const KIND = "team-lesson";

/** What the teacher chose. */
export interface TeamSetup {
  /** Their names, by seat. */
  teams: readonly string[];
  plan: LessonPlan;
  readAloud: boolean;
  /** The set that the questions were copied from. */
  set?: SetName;
}

export interface TeamLesson extends TeamSetup {
  /** Its table's code. */
  code: string;
  title: string;
  createdAt: string;
  /** The id of its questions. */
  material: string;
  accepted: readonly Accepted[];
}

/** One teacher's lessons. Each is a document that holds its table. */
export class TeamLessons {
  readonly #documents: Documents;
  readonly #tables: Tables;
  readonly #teacher: Person;

  constructor({ store, tables }: { store: Store; tables: Tables }, teacher: Person) {
    this.#documents = store.documents;
    this.#tables = tables;
    this.#teacher = teacher;
  }

  /** Gives its code. The table is a managed one, so that nobody else can see it and no rematch replaces its answers. */
  async open(deck: Deck, { teams, plan, readAloud, set }: TeamSetup, lang: Lang): Promise<Refusable<string>> {
    const game = await loadLessonGame();
    const material = await keepDeck(this.#tables, deck);
    const code = newCode();
    const guests = teams.map((name) => ({ name, person: this.#teacher }));
    const table = await this.#tables.create({
      game: game.id,
      options: { ...game.judgedOptions(plan), players: teams },
      material,
      managed: { code, guests, unhurried: true, readAloud },
      hosts: [this.#teacher],
      lang,
    });
    if (!table.ok) return table;
    const title = deck.title ?? set?.title ?? "";
    const createdAt = new Date().toISOString();
    await this.#save({ code, title, createdAt, material, teams, plan, readAloud, set, accepted: [] }, 1);
    return ok(code);
  }

  /** Undefined for somebody else's. */
  async find(code: string): Promise<TeamLesson | undefined> {
    const document = await this.#documents.read(KIND, code);
    return document?.owner === this.#teacher ? JSON.parse(document.body) : undefined;
  }

  /** The latest first. */
  async list(limit: number): Promise<TeamLesson[]> {
    const listed = await this.#documents.list(KIND, this.#teacher, limit);
    return (await Promise.all(listed.map(({ id }) => this.find(id)))).filter((found) => found !== undefined);
  }

  async isInPlay({ code }: TeamLesson): Promise<boolean> {
    const seen = await this.#tables.table({ code, person: this.#teacher });
    return seen.ok && !seen.value.table.winners;
  }

  async answerSheet(lesson: TeamLesson): Promise<AnswerSheet> {
    const { code, teams, accepted } = lesson;
    const steps = await this.#tables.guestSteps({ code, person: this.#teacher });
    const answers = answersIn(await loadLessonGame(), steps, (seat) => teams[seat]);
    // It was a deck when `open` stored it.
    return { deck: (await this.#tables.materials.of(lesson)) as Deck, names: teams, answers, accepted };
  }

  /** If another tab changes them first, `change` is asked again. */
  async changeAccepted(code: string, change: (accepted: readonly Accepted[]) => readonly Accepted[]): Promise<void> {
    for (;;) {
      const document = await this.#documents.read(KIND, code);
      if (document?.owner !== this.#teacher) return;
      const lesson: TeamLesson = JSON.parse(document.body);
      if (await this.#save({ ...lesson, accepted: change(lesson.accepted) }, document.version + 1)) return;
    }
  }

  async end({ code }: TeamLesson): Promise<void> {
    await stop(this.#tables, { code, person: this.#teacher });
  }

  /** Deletes it with its table. */
  remove({ code }: TeamLesson): Promise<void> {
    return this.#documents.remove(KIND, code);
  }

  #save(lesson: TeamLesson, version: number): Promise<boolean> {
    return this.#documents.save({
      kind: KIND,
      id: lesson.code,
      owner: this.#teacher,
      version,
      at: new Date().toISOString(),
      summary: "",
      body: JSON.stringify(lesson),
      expires: "asPlayed",
      blobs: [lesson.material],
      logs: [lesson.code],
    });
  }
}
