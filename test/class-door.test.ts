import { expect, test, vi } from "vitest";
import { teacher } from "./support/library.ts";
import { addList, addSet, openLesson, wordsOf } from "./support/results.ts";
import { openSite } from "./support/site.ts";

test("of two pupils who tap one name at once, one gets it and the other is asked whether it is theirs", async () => {
  const { url, store } = await openSite();
  const owner = teacher(url);
  const list = await addList(owner, "Ana\nLuis");
  const lesson = await openLesson(url, owner, await addSet(owner), { lista: list.split("/")[2] });
  const tap = () => lesson.device().post(lesson.door, "nombre=Ana&comprobar=si");

  // The second tap comes and goes just before the first is stored.
  const save = store.documents.save.bind(store.documents);
  vi.spyOn(store.documents, "save").mockImplementationOnce(async (document) => {
    expect((await tap()).status).toBe(303);
    return save(document);
  });
  expect(wordsOf(await tap())).toContain("Ya hay alguien dentro con este nombre: Ana");
  expect(wordsOf(await owner.get(`${lesson.door}/pizarra`))).toContain("1 alumno dentro");
});
