// A group's table with one question, as a class would open it.
import { deckOf } from "../../src/questions/deck.ts";
import type { Question } from "../../src/questions/question.ts";
import { newCode, newToken, personOf } from "../../src/tables/model/identity.ts";
import { openSite } from "./site.ts";

export const capital: Question = {
  question: "¿Capital de Perú?",
  options: ["Lima", "Cusco"],
  correct: [0],
  ordered: true,
  explanation: "Está junto al mar.",
};

/** The pupils `here` share the device whose token is given back. Luis, in the last seat, has his own. */
export async function openQuiz(question: Question, { here = ["Ana"], ask = "all", readAloud = false } = {}) {
  const { url, tables } = await openSite();
  const [token, code] = [newToken(), newCode()];
  const guests = [...here.map((name) => ({ name, person: personOf(token) })), { name: "Luis", person: "Luis" }];
  await tables.create({
    game: "snakes",
    options: { ask, squares: 49, rules: { dice: 1, again: false }, players: guests.map(({ name }) => name) },
    material: await tables.materials.keep(deckOf({ questions: [question], language: "es" })),
    managed: { code, guests, readAloud },
    hosts: ["teacher"],
    lang: "es",
  });
  const luis = (move: object) => tables.move({ code, person: "Luis" }, { seat: here.length, move });
  return { url, tables, token, code, path: `/mesa/${code}`, luis };
}
