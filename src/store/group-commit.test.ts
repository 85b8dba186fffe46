import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { entries } from "../../test/support/logs.ts";
import { GroupCommit } from "./group-commit.ts";

/** The size of the first batch, when an append comes at each turn of the event loop and a turn takes some time. */
async function firstBatch(turnMs: number): Promise<number> {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const sizes: number[] = [];
  const batches = new GroupCommit(async (appends) => {
    sizes.push(appends.length);
    return [];
  });
  while (sizes.length === 0) {
    batches.add(entries("A", 1, ["a"]));
    await setImmediate();
    vi.advanceTimersByTime(turnMs);
  }
  await batches.drained();
  return sizes[0];
}

test("a batch waits while appends keep coming, until it has about a hundred", async () => {
  expect(await firstBatch(0)).toBeCloseTo(100, -1);
});

test("but not for long", async () => {
  expect(await firstBatch(5)).toBeLessThan(6);
});
