import type { Page } from "@playwright/test";
import { expect, onTestFinished, test, vi } from "vitest";
import { expectAccessible, nextSocket, see, visit } from "../support/browser.ts";
import { EDITIONS, pathOf, visitEdition } from "../support/editions.ts";
import { openSite } from "../support/site.ts";

const phone = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" } as const;
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const onBoard = (page: Page, token: string) => page.locator(`.token [data-token=${token}]`);

test.each(EDITIONS)("in the %s, Peques goes by pictures to a win, and its tokens are remembered", async (edition) => {
  const { page, go } = await visitEdition(edition, "/", phone);
  await page.locator("a [data-token=rabbit]").click();
  await page.locator("[name=ficha1][value=dinosaur]").check();
  await page.locator("label", { hasText: "🤖" }).nth(1).click();
  await expectAccessible(page);
  await page.locator("button .picture").click();

  const [finger, again] = [page.locator(".roll .finger"), page.locator(".ending button .picture")];
  await see(page.locator(".roll [data-token=dinosaur]")).toBeInViewport();
  await see(page.getByRole("img", { name: "Tablero de 36 casillas" })).toBeVisible();
  while (!(await again.isVisible())) {
    await page.locator(".roll").click();
    await see(page.locator("[data-waiting]")).toHaveCount(0);
    await see(finger.or(again)).toBeAttached();
  }
  await again.click();
  await see(finger).toBeAttached();
  await see(onBoard(page, "dinosaur")).toBeVisible();

  await go("/serpientes");
  await see(page.locator("[name=ficha1][value=dinosaur]")).toBeChecked();
  const [name, kind] = [page.getByLabel("Nombre del jugador 3"), page.getByLabel("Quién juega con la ficha 3")];
  await name.fill("Eva");
  await see(kind).toHaveValue("persona");
  await kind.selectOption("nadie");
  await see(name).toHaveValue("");
  await page.locator("summary", { hasText: "Ficha de Jugador 2" }).click();
  await page.getByRole("radio", { name: "gato" }).check();
  await expectAccessible(page);
  await button(page, "Empezar a jugar").click();
  await see(onBoard(page, "cat")).toBeVisible();
});

test.each(EDITIONS)("in the %s, a board goes from a table to the workshop, to a length, and back", async (edition) => {
  const { page } = await visitEdition(edition, "/serpientes");
  await page.getByRole("radio", { name: "El clásico" }).check();
  await button(page, "Empezar a jugar").click();
  await button(page, "Añadir un robot").click();
  await see(page.locator(".token")).toHaveCount(3);
  await page.getByRole("link", { name: "Guardar o imprimir este tablero" }).click();
  await see(page.locator("#casilla-16")).toHaveAccessibleName("16, serpiente de la 16 a la 6");

  const classic = pathOf(page);
  await page.getByText("Un tablero que dure").click();
  await page.getByLabel("Minutos, con 3 jugadores").fill("8");
  await button(page, "Crear").click();
  await expect.poll(() => pathOf(page), { timeout: 20_000 }).not.toBe(classic);
  await see(page.locator(".length")).toContainText(/\b[78](,\d)? min/);
  await page.getByRole("link", { name: "Jugar", exact: true }).click();
  await button(page, "Empezar a jugar").click();
  await see(page.locator(".token")).toHaveCount(3);
});

test("a guest takes an added seat and a token, goes, is stood in for, and comes back", async () => {
  const { url } = await openSite();
  const host = await visit(`${url}/serpientes`, phone);
  await host.clock.install();
  const connected = nextSocket(host);
  await button(host, "Empezar a jugar").click();
  await connected;
  await button(host, "Añadir un asiento libre").click();
  await see(host.locator(".token")).toHaveCount(3);

  const guest = await visit(host.url(), phone);
  await guest.getByLabel("¿Cómo te llamas?").fill("Luis");
  await button(guest, "Sentarme").click();
  await guest.getByText("Cambiar de ficha").click();
  await button(guest, "cohete").click();
  await see(onBoard(host, "rocket")).toBeVisible();
  await expectAccessible(guest);
  await guest.goto("about:blank");
  for (const next of ["Jugador 2", "Luis"]) {
    await host.locator(".roll").click();
    await see(host.locator(".roll")).toContainText(`Turno de ${next}`);
    await see(host.locator("[data-waiting]")).toHaveCount(0);
  }

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await see(async () => {
    await host.clock.fastForward(5000);
    expect(await host.getByText("Luis se ha ido.").isVisible()).toBe(true);
  }).toPass();
  await expectAccessible(host);
  await button(host, "Que juegue un robot mientras tanto").click();
  await see(host.locator(".news")).toContainText("Luis (robot) saca");

  await guest.goto(host.url());
  await see(guest.locator(".players .seat-2")).toContainText("Luis (tú)");
  await see(onBoard(host, "rocket")).toBeVisible();
});
