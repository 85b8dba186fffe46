import { expect, test } from "vitest";
import { hiddenInputs, openSite, visitor } from "./support/site.ts";

/** Starts a game, and plays it with no cookie at all. */
async function openGuess(form = "intentos=10", site = openSite()) {
  const { url } = await site;
  const { location: path } = await visitor(url).post("/adivina/jugar", `accion=empezar&${form}`);
  const get = (where = path) => visitor(url).get(where);
  const variables = async () => hiddenInputs((await get()).html);
  const send = async (fields: object) => visitor(url).post(path, { ...(await variables()), ...fields });
  return { url, path, get, variables, send };
}

test("the start page explains the game and offers three options, the first preselected", async () => {
  const { html } = await visitor((await openSite()).url).get("/adivina");
  expect(html).toContain("Piensa un número");
  expect(html.match(/name="intentos" value="\d+"( checked)?/g).map((input) => input.slice(23))).toEqual([
    '10" checked',
    '16"',
    '20"',
  ]);
});

test("hidden inputs carry the variables from move to move", async () => {
  const { path, variables, send } = await openGuess("intentos=16");
  const partida = /partida=([0-9a-f]{32})$/.exec(path)[1];
  expect(await variables()).toEqual({
    min: "1",
    max: "65536",
    intentos: "16",
    jugada: "1",
    ticket: expect.any(String),
    partida,
  });
  expect(await send({ respuesta: "mayor" })).toMatchObject({ status: 303, location: path });
  expect(await variables()).toMatchObject({ min: "32769", max: "65536", jugada: "2" });
});

test("a stale or altered set of variables changes nothing, and shows the present move", async () => {
  const { path, variables, send } = await openGuess();
  const stale = await variables();
  await send({ respuesta: "menor" });
  const present = await variables();
  const changes = [
    stale,
    { min: "2" },
    { max: "9" },
    { intentos: "20" },
    { jugada: "1" },
    { ticket: "" },
    { partida: "0".repeat(32) },
  ];
  for (const change of [...changes, { respuesta: "quizá" }, { ...stale, accion: "reiniciar" }]) {
    expect(await send({ respuesta: "menor", ...change })).toMatchObject({ status: 303, location: path });
  }
  expect(await variables()).toEqual(present);
});

test("each tab has its own game, and a restart gives the same option with all its attempts", async () => {
  const site = openSite();
  const [one, other] = [await openGuess("intentos=20", site), await openGuess("intentos=10", site)];
  await one.send({ respuesta: "mayor" });
  await other.send({ respuesta: "mayor" });
  await one.send({ accion: "reiniciar" });
  expect(await one.variables()).toMatchObject({ min: "1", max: "1048576", intentos: "20", jugada: "1" });
  expect(await other.variables()).toMatchObject({ min: "513", jugada: "2" });
});

test("the log gives each move's time, number and proposal, during play, at the end and as a download", async () => {
  const { path, get, send } = await openGuess();
  const row = /\d\d:\d\d:\d\d<\/time><\/td><td>1<\/td><td>512<\/td><td>Mayor/;
  await send({ respuesta: "mayor" });
  expect((await get()).html).toMatch(row);
  expect((await get(path.replace("jugar", "fin"))).location).toBe(path);

  const { location } = await send({ respuesta: "acierto" });
  expect(location).toBe(path.replace("jugar", "fin"));
  const { html } = await get(location);
  expect(html).toMatch(row);
  expect(html).toContain("2 intentos usados de 10");
  expect(html).not.toContain('name="respuesta"');
  const download = await get(/href="([^"]*jugadas.txt[^"]*)"/.exec(html)[1].replaceAll("&amp;", "&"));
  expect(download.headers.get("content-disposition")).toContain("attachment");
  expect(download.html).toMatch(/\d\d:\d\d:\d\d {2}1\. Es mayor que 512.*2\. .*768.*2 intentos usados/s);
});

test("contradictory answers are said to be so, and the player can learn which was wrong", async () => {
  const { path, get, send } = await openGuess();
  for (let attempt = 0; attempt < 10; attempt++) await send({ respuesta: "menor" });
  const end = path.replace("jugar", "fin");
  expect((await get(end)).html).toContain("se contradicen");
  expect((await get(`${end}&match=1&numero=300`)).html).toContain("En la jugada 2 propuse el 256");
});

test("a guess that is no number of the range is kept, explained, and costs no attempt", async () => {
  const { get, variables, send } = await openGuess("modo=jugador");
  const refused = await send({ numero: "2.5" });
  expect(refused.status).toBe(400);
  expect(refused.html).toMatch(/value="2.5".*Escribe un número entero del 1 al 1.024/);
  await send({ numero: "1.000" });
  expect(await variables()).toMatchObject({ max: "999", jugada: "2" });
  expect((await get()).html.replace(/data-props="[^"]*"/, "")).toContain("Es menor que 1.000.");
});

test("a wrong option or an unknown game gets a message", async () => {
  const stranger = visitor((await openSite()).url);
  expect(await stranger.post("/adivina/jugar", "accion=empezar&intentos=11")).toMatchObject({
    status: 400,
    html: expect.stringContaining("tres opciones"),
  });
  expect(await stranger.get("/adivina/jugar?partida=abc")).toMatchObject({
    status: 404,
    html: expect.stringContaining("No encuentro"),
  });
  expect((await stranger.get("/adivina/fin")).location).toBe("/adivina");
});
