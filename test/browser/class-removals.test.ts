import { test } from "vitest";
import { nextSocket, see, visit } from "../support/browser.ts";
import { gatherClass } from "../support/classes.ts";
import { openSite } from "../support/site.ts";

const eventually = see.configure({ timeout: 30_000 });

test("a removed pupil is told so while waiting, and at a shared tablet, until it is undone", async () => {
  const { url } = await openSite();
  const { teacher, projector, code, enter } = await gatherClass(url, "grupo=2&minutos=10");
  const press = (page: string, nombre = "") => teacher.post(projector + page, { nombre });
  const { token } = await enter("Ana", "Luis");
  const tablet = await visit(url, { reducedMotion: "reduce" });
  await tablet.context().addCookies([{ name: "ludoteca", value: token, url }]);
  await tablet.goto(`/clase/${code}`);
  const told = tablet.getByText("ha quitado tu nombre");

  for (const name of ["Luis", "Ana"]) await press("/quitar", name);
  await eventually(told).toBeVisible();
  await eventually(tablet.getByLabel("¿Cómo te llamas?")).toBeVisible();
  for (const name of ["Ana", "Luis"]) await press("/readmitir", name);
  await eventually(tablet.getByRole("heading", { name: "¡Hola, Ana y Luis!" })).toBeVisible();

  await Promise.all([nextSocket(tablet), press("/empezar")]);
  await press("/quitar", "Luis");
  await eventually(told).toContainText("Luis");
  await press("/readmitir", "Luis");
  await eventually(told).toHaveCount(0);
}, 120_000);
