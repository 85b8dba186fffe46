import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { bodiesOf, entries } from "../../test/support/logs.ts";
import { storeSuite } from "../../test/support/store-suite.ts";
import { MemoryStorage } from "./key-value/memory.ts";
import { KeyValueStore } from "./key-value/store.ts";
import { openMemory } from "./memory.ts";

// The suite opens several stores on one database, so these share their maps.
storeSuite(async () => {
  const [storage, channel] = [new MemoryStorage(), randomUUID()];
  return async () => {
    const store = new KeyValueStore(storage, new BroadcastChannel(channel));
    onTestFinished(() => store.close());
    return store;
  };
});

test("each store in memory starts empty", async () => {
  const [one, other] = [openMemory(), openMemory()];
  await one.logs.append(entries("A", 1, ["a"]));
  expect([await bodiesOf(one, "A"), await bodiesOf(other, "A")]).toEqual([["a"], []]);
});
