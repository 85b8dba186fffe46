import type { Page } from "@playwright/test";
import { expect, test } from "vitest";
import { expectAccessible, see } from "../support/browser.ts";
import { visitEdition } from "../support/editions.ts";
import { play } from "../support/one-screen.ts";

const TEAMS = ["Linces", "Delfines", "Búhos", "Iguanas", "Pumas", "Zorros"];
const projector = { viewport: { width: 1920, height: 1080 }, reducedMotion: "reduce" } as const;

const focusOf = (page: Page) => page.locator(":focus");

/** Presses a key until the focus is on something. */
async function moveTo(page: Page, key: string, selector: string): Promise<void> {
  for (let presses = 0; presses < 40 && !(await page.locator(selector).and(focusOf(page)).count()); presses++)
    await page.keyboard.press(key);
  await see(page.locator(selector)).toBeFocused();
}

test("six teams play a lesson from the one file, offline, by keyboard alone", async () => {
  const { page } = await visitEdition("file", "/practicar/clock-1", projector);
  await moveTo(page, "Tab", 'a[href*="/equipos"]');
  await page.keyboard.press("Enter");
  await see(page.getByRole("heading", { name: "Lección en una pantalla" })).toBeVisible();
  for (const number of [5, 6]) {
    await moveTo(page, "Tab", `#equipo${number}`);
    await page.keyboard.type(TEAMS[number - 1]);
  }
  await page.keyboard.press("Enter");

  const question = page.locator("#question");
  await see(question).toBeVisible({ timeout: 30_000 });
  expect(await question.evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize))).toBeGreaterThan(56);
  await see(page.locator(".board, .question .right")).toHaveCount(0);

  // With the clicker's two keys: reveal, tick the first team, pass the second, tick the third.
  await play(page, "PageDown");
  await see(page.locator(".question .right")).toBeVisible();
  for (const key of ["PageDown", "PageUp", "PageDown"]) await play(page, key);
  await expectAccessible(page);
  // A tick can change until it is confirmed.
  for (const key of ["6", "1"]) await play(page, key);
  await moveTo(page, "PageUp", '[value="confirmar"]');
  await play(page, "PageDown");
  for (const team of ["Búhos", "Zorros"]) {
    await see(focusOf(page)).toContainText(`Turno de ${team}`);
    await play(page, "ArrowRight");
  }
  await see(focusOf(page)).toHaveText("Siguiente pregunta");
  await see(question).toHaveCount(0);
  await play(page, "PageDown");
  await see(question).toBeVisible();

  await moveTo(page, "PageUp", ".stage summary");
  for (const key of ["PageDown", "PageUp", "PageDown"]) await page.keyboard.press(key);
  await see(page.locator(".outcome")).toHaveText(/¡Gana (Búhos|Zorros)!/);
  await see(page.locator("#sound")).toBeVisible();
  await moveTo(page, "PageUp", ".stage a");
  await page.keyboard.press("PageDown");
  for (const team of TEAMS) {
    const right = ["Búhos", "Zorros"].includes(team) ? "1" : "0";
    await see(page.getByRole("row", { name: team }).getByRole("cell").nth(1)).toHaveText(right);
  }
});

test("in turns the teacher picks a team's option or judges it, and axe finds nothing on any screen", async () => {
  const { page } = await visitEdition("server", "/equipos?cuestionario=clock-1", projector);
  await page.getByLabel("En cada turno").check();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Empezar la lección" }).click();
  await see(page.locator(".question")).toContainText("Turno de Linces", { timeout: 30_000 });
  await expectAccessible(page);
  for (const key of ["PageDown", "PageUp", "PageDown"]) await play(page, key);
  await see(page.locator(".verdict-card")).toContainText("Esta vez no, Linces");
  await expectAccessible(page);

  await play(page, "PageDown");
  await see(page.locator(".question")).toContainText("Turno de Delfines");
  await play(page, "a");
  await see(page.locator(".verdict-card")).toContainText("Delfines");
  await page.getByText("Terminar la lección").click();
  await page.getByRole("button", { name: "Sí, terminar" }).click();
  await see(page.locator(".outcome")).toHaveText("¡Empate!");
  await see(page.locator(".crowned")).toHaveCount(0);
  await expectAccessible(page);
});
