import { expect, test } from "vitest";
import { ludoteca } from "../support/cli.ts";
import { expectRestored, terminal } from "../support/pty.ts";
import { createTable, openSite } from "../support/site.ts";

test("the flags give the dice players names and faces, which a restart keeps", async () => {
  const game = terminal(["play", "dice", "--names", "Ana, Luis", "--faces", "🦊,🐼"]);
  await game.shows("Tiradas: 10");
  game.type("a");
  await game.shows("Ana saca");
  game.type("r");
  await game.shows(/🦊 +🐼.*Tiradas: 10 +Tiradas: 10.*Ana +Luis/s);
  game.type("q");
  await expectRestored(game);
});

test("a guest in the terminal sees the name and the face that the host chooses", async () => {
  const { url } = await openSite();
  const { host, code, path } = await createTable(url, "dice");
  await host.call("PATCH", path, { seats: { 1: "open" } });
  const game = terminal(["join", `${url}/mesa/${code}`, "--name", "Eva"]);
  await game.shows(/👴 +👵/);
  await host.call("PATCH", path, { players: { 0: { name: "Ana", face: "🦄" } } });
  await game.shows(/🦄 +👵.*Ana +Eva/s);
});

test.each([
  { flag: "--faces", value: "🦊,x", code: 2, says: "🐼" },
  { flag: "--names", value: "x".repeat(41), code: 1, says: "40 caracteres" },
])("a bad $flag is refused with the reason", async ({ flag, value, code, says }) => {
  expect(await ludoteca(["play", "dice", flag, value])).toMatchObject({ code, err: expect.stringContaining(says) });
});
