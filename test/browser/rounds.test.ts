import { expect, test } from "vitest";
import { deckOf } from "../../src/questions/deck.ts";
import { newToken, personOf } from "../../src/tables/model/identity.ts";
import { expectAccessible, nextSocket, see, visit } from "../support/browser.ts";
import { openSite } from "../support/site.ts";

const clock = {
  question: "Mira el reloj.\n¿Qué hora es?",
  answer: "3",
  explanation: "La aguja corta marca las horas.",
  image: { description: "Un reloj", drawing: { kind: "clock", hour: 3, minute: 0 } },
};

test("what a player is typing survives the others' answers, and the round closes with the last", async () => {
  const { url, tables } = await openSite();
  const token = newToken();
  const material = await tables.materials.keep(deckOf({ questions: [clock] }));
  const options = { ask: "all", players: ["Ana", "", ""] };
  const wanted = { game: "snakes", options, material, seats: { 1: "open", 2: "open" }, lang: "es" };
  const { code } = (await tables.create({ ...wanted, hosts: [personOf(token)] })).value;
  for (const person of ["Luis", "Eva"]) await tables.sit({ code, person }, person, "es");
  const answer = (person: string, seat: number) =>
    tables.move({ code, person }, { seat, move: { type: "answer", text: "12" } });

  const ana = await visit(url, { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });
  await ana.context().addCookies([{ name: "ludoteca", value: token, url }]);
  await Promise.all([nextSocket(ana), ana.goto(`/mesa/${code}`)]);
  expect(await ana.locator(".question h2").innerText()).toContain(clock.question);
  await see(ana.getByRole("img", { name: "Un reloj" })).toBeVisible();
  await ana.getByLabel("Tu respuesta").fill("3");
  await answer("Luis", 1);
  await see(ana.locator(".news")).toContainText("Luis ya respondió");
  await see(ana.getByLabel("Tu respuesta")).toHaveValue("3");
  await see(ana.getByRole("button", { name: "Responder" })).toBeInViewport({ ratio: 1 });
  await expectAccessible(ana);

  await ana.keyboard.press("Enter");
  await see(ana.locator(".question")).toContainText("Falta por responder: Eva");
  await see(ana.locator(".chosen")).toHaveText("3");
  await answer("Eva", 2);
  await see(ana.locator(".news")).toContainText(/Ana responde «3»: ¡correcto!.*La aguja corta/);
  await see(ana.getByRole("button", { name: "Tirar" })).toBeFocused();
});
