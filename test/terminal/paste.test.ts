import { expect, test } from "vitest";
import { CTRL_C, DOWN, ENTER, expectRestored, startSnakes, terminal } from "../support/pty.ts";

type Game = ReturnType<typeof terminal>;

const prose = (length: number) => "Abre la barra, que ya son las 12.\r".repeat(length / 30).slice(0, length);

/** Presses `?` until it is answered, which shows that everything sent before it has been dealt with. */
async function askStanding(game: Game, answer: RegExp) {
  await expect.poll(() => answer.test(game.screen()) || game.type("?"), { interval: 300 }).toBe(true);
}

test.each([
  ["in brackets", "paste", prose(10_000)],
  ["with no brackets", "type", prose(10_000)],
  ["short, with no brackets", "type", "Hola, Ana\r"],
  ["of empty lines, with no brackets", "type", ENTER.repeat(10_000)],
] as const)("a paste %s rolls no dice in snakes", async (_, send, text) => {
  const game = await startSnakes(["Ana", "Luis"]);
  game[send](text);
  await askStanding(game, /Luis en la 1\b/);
  expect(game.screen()).not.toContain("saca");
  game.type(ENTER);
  await game.shows(/Ana saca 12.*Turno de Luis/s);
});

test("a pasted r does not restart the dice, nor a pasted q quit", async () => {
  const game = terminal(["play", "dice"]);
  await game.shows("Tiradas: 10");
  game.type("a");
  await game.shows("Tiradas: 9");
  game.paste("r");
  game.paste("q");
  game.type("b");
  await game.shows(/Tiradas: 9 +Tiradas: 9/);
  game.type("q");
  await expectRestored(game);
});

test("a paste chooses nothing in a menu, and is one line of text in a prompt", async () => {
  const game = terminal(["play", "snakes"]);
  await game.shows("historia");
  game.paste("x");
  game.type(" ");
  game.paste("6");
  game.type(`12${ENTER}`);
  game.paste("Ana\r\x1b[31mMaría\r");
  await game.shows(/jugador 1.*\n *❯ Ana María/);
  game.type(ENTER);
  game.paste("x".repeat(10_000));
  await game.shows(/jugador 2.*x{70}/s);
  game.type(ENTER);
  await game.shows("40 caracteres");
});

test("a pasted number is a guess once Enter is pressed", async () => {
  const game = terminal(["play", "guess", "--reverse"]);
  await game.shows("1.");
  game.type("1");
  await game.shows("[r]");
  game.paste("512\r");
  await game.shows("❯ 512");
  game.type(ENTER);
  await game.shows(/ 1 +512 /);
});

test.each([
  ["Ctrl+C after a long paste", (game: Game) => game.type(prose(10_000) + CTRL_C)],
  ["Ctrl+C in a paste that never ends", (game: Game) => game.type(`\x1b[200~Hola${CTRL_C}`)],
  [
    "SIGTERM in a flood of keys",
    (game: Game) => {
      game.type(DOWN.repeat(10_000));
      game.kill("SIGTERM");
    },
  ],
])("%s is heard", async (_, interrupt) => {
  const game = await startSnakes(["Ana", "Luis"]);
  interrupt(game);
  await expectRestored(game);
  expect(game.output()).not.toContain("saca");
});
