import { expect, test } from "vitest";
import { bodiesOf, day, documentOf, entries, type NewDatabase, sweepAll } from "../logs.ts";

export function documentsSuite(create: NewDatabase): void {
  const open = async () => (await create())();

  test("keeps a document as it came, apart from one of another kind, across a reopening", async () => {
    const connect = await create();
    const body = JSON.stringify(`李雷 🦊 ' " \\ \0 \ud800 ${"ñ".repeat(500_000)}`);
    const set = documentOf("A", { body, summary: "🦊", blobs: ["z", "a"], logs: ["T2", "T1"] });
    const list = documentOf("A", { kind: "list", body: "", summary: "" });
    const store = await connect();
    expect([await store.documents.save(set), await store.documents.save(list)]).toEqual([true, true]);
    await store.close();
    const { documents } = await connect();
    expect([await documents.read("set", "A"), await documents.read("list", "A")]).toEqual([set, list]);
    expect([await documents.holding("T1"), await documents.holding("T3")]).toEqual([set, undefined]);
    expect([await documents.read("set", "B"), await documents.read("set", "A\0")]).toEqual([undefined, undefined]);
  });

  test("saves only the version that follows the stored one, and brings no removed document back", async () => {
    const { documents } = await open();
    const save = (version: number) => documents.save(documentOf("A", { version, body: `${version}` }));
    const saved = [];
    for (const version of [2, 1, 1, 3, 2, 2, 2 ** 40]) saved.push(await save(version));
    expect(saved).toEqual([false, true, false, false, true, false, false]);
    expect(await documents.read("set", "A")).toMatchObject({ version: 2, body: "2" });
    await documents.remove("set", "A");
    expect([await save(3), await documents.read("set", "A")]).toEqual([false, undefined]);
  });

  test("lets one of several stores win each version", async () => {
    const connect = await create();
    const stores = [await connect(), await connect(), await connect()];
    for (let version = 1; version <= 5; version++) {
      const saves = stores.map((store, index) => store.documents.save(documentOf("A", { version, body: `${index}` })));
      const saved = await Promise.all(saves);
      expect(saved.filter(Boolean)).toHaveLength(1);
      expect((await stores[0].documents.read("set", "A"))?.body).toBe(`${saved.indexOf(true)}`);
    }
  });

  test("lists an owner's documents of one kind, the last saved first, without their bodies", async () => {
    const { documents } = await open();
    await documents.save(documentOf("A"));
    await documents.save(documentOf("B", { at: day(2) }));
    await documents.save(documentOf("C", { owner: "luis" }));
    await documents.save(documentOf("D", { kind: "list" }));
    await documents.save(documentOf("A", { version: 2, at: day(3), summary: "Renamed" }));
    expect(await documents.list("set", "ana", 9)).toEqual([
      { id: "A", version: 2, at: day(3), summary: "Renamed" },
      { id: "B", version: 1, at: day(2), summary: "About B" },
    ]);
    expect(await documents.list("set", "ana", 1)).toMatchObject([{ id: "A" }]);
  });

  test("removes a document with its logs, and has told their listeners by then", async () => {
    const store = await open();
    const heard: unknown[] = [];
    store.logs.subscribe(async (head) => heard.push(head));
    for (const code of ["GROUP", "OTHER"]) await store.logs.append(entries(code, 1, ["a"]));
    await store.documents.save(documentOf("A", { logs: ["GROUP", "UNMADE"] }));
    await store.documents.remove("set", "A");
    expect(heard).toContainEqual({ code: "GROUP", version: 0 });
    expect([await bodiesOf(store, "GROUP"), await bodiesOf(store, "OTHER")]).toEqual([[], ["a"]]);
    expect(await store.documents.holding("GROUP")).toBeUndefined();
  });

  test("sweeps each document by its own rule", async () => {
    const store = await open();
    for (const expires of ["never", "asPlayed", "asUnplayed"] as const) {
      await store.documents.save(documentOf(expires, { expires }));
    }
    expect(await sweepAll(store, { unplayed: day(1), played: day(1) })).toEqual([]);
    expect(await sweepAll(store, { unplayed: day(9) })).toEqual(["asUnplayed"]);
    expect(await sweepAll(store, { unplayed: day(9), played: day(9) })).toEqual(["asPlayed"]);
    expect(await store.documents.list("set", "ana", 9)).toMatchObject([{ id: "never" }]);
  });

  test.each([
    ["document", day(5), day(1)],
    ["log", day(1), day(5)],
  ])("sweeps a document and its logs only together, when the %s changed last", async (_, savedAt, movedAt) => {
    const store = await open();
    await store.documents.save(documentOf("CLASS", { expires: "asPlayed", at: savedAt, logs: ["BUSY", "IDLE"] }));
    await store.logs.append(entries("BUSY", 1, ["a"], { at: movedAt }));
    await store.logs.append(entries("IDLE", 1, ["a"], { played: false }));
    expect(await sweepAll(store, { unplayed: day(9) })).toEqual([]);
    expect(await sweepAll(store, { unplayed: day(9), played: day(3) })).toEqual([]);
    expect((await store.sweep({ unplayed: day(9), played: day(9) })).sort()).toEqual(["BUSY", "CLASS", "IDLE"]);
  });

  test("tells listeners of every save and removal, in the same store and in another", async () => {
    const connect = await create();
    const stores = [await connect(), await connect()];
    const seen: unknown[] = [];
    stores.forEach(({ documents }, index) => {
      documents.subscribe(async (key) => {
        if (!key || key.id === "A") seen[index] = (await documents.read("set", "A"))?.version ?? "none";
      });
    });
    for (const version of [1, 2]) {
      await stores[0].documents.save(documentOf("A", { version }));
      await expect.poll(() => seen).toEqual([version, version]);
    }
    await stores[0].documents.remove("set", "A");
    await expect.poll(() => seen).toEqual(["none", "none"]);
  });
}
