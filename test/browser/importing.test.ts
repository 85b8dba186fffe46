import { test } from "vitest";
import { expectAccessible, see, visit } from "../support/browser.ts";
import { openSite } from "../support/site.ts";

test("on a phone, pasted rows with no header become a set through the pages that ask", async () => {
  const { url } = await openSite();
  const page = await visit(`${url}/preguntas/importar`, { viewport: { width: 360, height: 640 }, expected: /400/ });
  const press = async (name: string, title: string) => {
    await see(page.locator("[data-waiting]")).toHaveCount(0);
    await page.getByRole("button", { name }).click();
    await see(page.getByRole("heading", { name: title, level: 1 })).toBeVisible();
  };
  await page
    .getByLabel("O pégalas aquí")
    .fill("¿Mitad de uno?;01-feb;2;0\n¿Capital de Chile?;Lima;Santiago;1\n¿Rota?;sí;no;9");
  await press("Ver las preguntas", "¿Qué hay en cada columna?");
  await see(page.getByLabel("Columna 4")).toHaveValue("key");
  await expectAccessible(page);
  await press("Seguir", "¿Cómo se indica la opción correcta?");
  await expectAccessible(page);
  await press("Seguir", "Hay 2 preguntas listas");
  await expectAccessible(page);
  await page.getByLabel("Título").fill("Repaso");
  await press("Guardar y seguir", "Repaso");
  await see(page.getByText("¿Rota?")).toBeVisible();
});
