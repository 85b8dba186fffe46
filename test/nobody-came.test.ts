import { expect, onTestFinished, test, vi } from "vitest";
import { gatherClass } from "./support/classes.ts";
import { openSite, visitor } from "./support/site.ts";

function waitAMinute(): void {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 61_000 });
  onTestFinished(() => void vi.useRealTimers());
}

test("after a minute with no pupil the projector says what to try, until one comes in", async () => {
  const { teacher, projector, enter } = await gatherClass((await openSite()).url);
  expect((await teacher.get(projector)).html).not.toContain("cortafuegos");
  waitAMinute();
  expect((await teacher.get(projector)).html).toMatch(/cortafuegos.*punto de acceso.*Jugar en una sola mesa/s);
  await enter("Ana");
  expect((await teacher.get(projector)).html).not.toContain("cortafuegos");
});

test("the projector, and nobody else, can take the lesson to one screen, without showing the private link", async () => {
  const { url } = await openSite();
  const { teacher, projector } = await gatherClass(url);
  waitAMinute();
  const { html } = await teacher.get(projector);
  expect(html).toContain(`action="${projector}/mesa"`);
  expect(html).not.toContain("clave=");

  expect((await visitor(url).post(`${projector}/mesa`, "")).status).toBe(403);
  const { location } = await teacher.post(`${projector}/mesa`, "");
  expect((await teacher.get(location)).html).toContain("¿Capital de Perú?");
});
