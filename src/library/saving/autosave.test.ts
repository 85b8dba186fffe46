import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { setOf } from "../../../test/support/sets.ts";
import { ok, refuse } from "../../engine/result.ts";
import { applyBatch, type SyncedSet } from "../model/edits.ts";
import { blankEntry, editableOf, type QuestionEntry } from "../model/entry.ts";
import { Autosave, type Send } from "./autosave.ts";
import { type KeyValueStorage, Outbox } from "./outbox.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A library with one set, a browser's storage, and a link between them that can lose a request or its reply. */
function setUp() {
  const start = setOf("Capitales", { question: "Perú", answer: "Lima" }, { question: "Chile", answer: "Santiago" });
  const library = { version: 1, set: { ...editableOf(start), applied: [] } as SyncedSet, link: "up", requests: 0 };
  const items = new Map<string, string>();
  const storage: KeyValueStorage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
  const send: Send = async ({ version, batch }) => {
    if (library.link === "down") return refuse({});
    const stale = version !== library.version;
    Object.assign(library, { set: applyBatch(library.set, batch), version: library.version + 1 });
    library.requests++;
    return library.link === "deaf"
      ? refuse({})
      : ok({ version: library.version, set: stale ? library.set : undefined });
  };
  const openTab = (open = () => storage) => new Autosave({ ...library }, new Outbox("set", open), send);
  const saved = () => library.set.entries.map(({ question }) => question);
  return { library, items, openTab, saved };
}

function write(tab: Autosave, index: number, change: Partial<QuestionEntry>): void {
  const before = tab.set.entries[index];
  tab.edit({ type: "write", before, after: { ...before, ...change }, follows: tab.set.entries[index - 1]?.id ?? null });
}

test("keys that are typed together are saved by themselves, as one edit", async () => {
  const { library, items, openTab, saved } = setUp();
  const tab = openTab();
  for (const question of ["P", "Pa", "Pan"]) write(tab, 0, { question });
  expect(JSON.parse([...items.values()][0]).edits).toHaveLength(1);
  await vi.runAllTimersAsync();
  expect([saved(), library.requests, items.size, tab.pending]).toEqual([["Pan", "Chile"], 1, 0, false]);
});

test("what a closed tab had not sent is shown and saved by the next", async () => {
  const { items, openTab, saved } = setUp();
  const closed = openTab();
  for (let count = 1; count <= 120; count++) write(closed, count % 2, { question: `${count}` });
  const next = openTab();
  expect(next.set.entries[0].question).toBe("120");
  await next.save();
  expect([saved(), items.size]).toEqual([["120", "119"], 0]);
});

test.each(["down", "deaf"])("edits made while the link is %s arrive once when it is back", async (link) => {
  const { library, openTab, saved } = setUp();
  const tab = openTab();
  library.link = link;
  for (const question of ["Cuba", "Panamá"]) {
    write(tab, 0, { question });
    await tab.save();
  }
  expect([tab.failure, tab.pending]).toEqual([{}, true]);
  library.link = "up";
  await vi.runAllTimersAsync();
  expect([saved(), tab.failure]).toEqual([["Panamá", "Chile"], undefined]);
});

test("two tabs that change different parts of a question both have their way", async () => {
  const { library, openTab } = setUp();
  const [one, other] = [openTab(), openTab()];
  write(one, 0, { question: "¿Perú?" });
  write(other, 0, { answers: ["Lima", "Ciudad de los Reyes"] });
  for (const tab of [one, other, one]) await tab.save();
  expect(library.set.entries).toMatchObject([{ question: "¿Perú?", answers: ["Lima", "Ciudad de los Reyes"] }, {}]);
  expect([one.set, other.set]).toEqual([library.set, library.set]);
});

test("two tabs that change the same part leave both versions, side by side", async () => {
  const { openTab, saved } = setUp();
  const [one, other] = [openTab(), openTab()];
  write(one, 0, { question: "Uno" });
  write(other, 0, { question: "Otro" });
  for (const tab of [one, other]) await tab.save();
  expect(saved()).toEqual(["Otro", "Uno", "Chile"]);
});

test.each([false, true])("removing a question does not take another tab's edit with it (%s)", async (removeFirst) => {
  const { openTab, saved } = setUp();
  const [writer, remover] = [openTab(), openTab()];
  write(writer, 0, { question: "¿Perú?" });
  remover.edit({ type: "remove", before: remover.set.entries[0] });
  for (const tab of removeFirst ? [remover, writer] : [writer, remover]) await tab.save();
  expect(saved()).toEqual(["¿Perú?", "Chile"]);
});

test("with storage blocked it still saves, and knows that closing the tab is not safe", async () => {
  const { openTab, saved } = setUp();
  const tab = openTab(() => {
    throw new Error("blocked");
  });
  write(tab, 1, { question: "Cuba" });
  expect(tab.keptLocally).toBe(false);
  await tab.save();
  expect(saved()).toEqual(["Perú", "Cuba"]);
});

test("whatever two tabs and the link do, every word that was typed is saved, and the tabs agree", async () => {
  const step = fc.tuple(fc.nat(1), fc.constantFrom("type", "type", "add", "save", "reopen", "up", "down", "deaf"));
  const property = fc.asyncProperty(fc.array(step, { maxLength: 40, size: "max" }), async (steps) => {
    const { library, items, openTab, saved } = setUp();
    const tabs = [openTab(), openTab()];
    const words: string[] = [];
    for (const [index, [which, action]] of steps.entries()) {
      const [tab, word] = [tabs[which], `<${index}>`];
      vi.setSystemTime(Date.now() + 1);
      if (action === "type" || action === "add") words.push(word);
      const added = { ...blankEntry(`new${index}`, true), question: word };
      if (action === "type") write(tab, 0, { question: tab.set.entries[0].question + word });
      else if (action === "add") tab.edit({ type: "write", before: added, after: added, follows: "0" });
      else if (action === "save") await tab.save();
      else if (action === "reopen") tabs[which] = openTab();
      else library.link = action;
    }
    library.link = "up";
    for (const tab of [...tabs, ...tabs]) await tab.save();
    expect(words.filter((word) => !saved().join().includes(word))).toEqual([]);
    expect([tabs[0].set, tabs[1].set, items.size]).toEqual([library.set, library.set, 0]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
