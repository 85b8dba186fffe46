import { utimesSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { scratch } from "../../test/support/scratch.ts";
import { acquireLock } from "./lock-file.ts";

test("a lock holds until it is released, whatever the disk's clock says of its file", async () => {
  const file = scratch("lock");
  const release = await acquireLock(file);
  utimesSync(file, 0, 0);
  const second = acquireLock(file).then(() => "acquired");
  expect(await Promise.race([second, setTimeout(300, "waiting")])).toBe("waiting");
  await release();
  expect(await second).toBe("acquired");
});
