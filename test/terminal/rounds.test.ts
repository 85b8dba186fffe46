import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lines, ludoteca } from "../support/cli.ts";
import { ENTER, terminal } from "../support/pty.ts";
import { scratch } from "../support/scratch.ts";

function playInRounds(): string[] {
  const file = scratch("questions.csv");
  writeFileSync(file, "Pregunta;Respuesta\nTree;árbol\n");
  return ["play", "snakes", "--seed", "ludoteca", "--peques", "--ask", "all", "--questions", file];
}

test("in plain lines, a match in rounds is played to its end, with accents that count, and its record verifies", async () => {
  const record = scratch("record.json");
  const input = lines("", 1, 2, "Ana", "", "", 5, "arbol") + lines("árbol", "").repeat(100);
  const { out } = await ludoteca([...playInRounds(), "--accents", "--bots", "1", "--record", record], input);
  expect(out).toMatch(
    /Responde Ana.*La respuesta es «árbol»\. Ana responde «arbol»\. .*Ana responde «árbol»: ¡correcto!.*¡Gana/s,
  );
  expect((await ludoteca(["verify", record])).code).toBe(0);
});

test("on the full screen, players answer one after another, and the verdicts come together", async () => {
  const game = terminal(playInRounds());
  await game.shows("Un poco de historia");
  game.type(` 12${ENTER}Ana${ENTER}Luis${ENTER}${ENTER}5`);
  await game.shows("Responde Ana.");
  game.type(`arbol${ENTER}`);
  await game.shows("Responde Luis.");
  expect(game.output()).not.toContain("árbol");
  game.type(`pino${ENTER}`);
  await game.shows("«árbol»");
  await game.shows("Turno de Ana");
});
