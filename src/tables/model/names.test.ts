import { expect, test } from "vitest";
import { parseName, tellApart } from "./names.ts";

test("names are kept whole, up to forty characters", () => {
  for (const name of ["Ana María", "李雷", "🦊", "👩‍🚀", "ñ".repeat(40), "🦊".repeat(40)])
    expect(parseName(name, "").value).toBe(name);
  expect(parseName("a".repeat(41), "").why.message("es")).toContain("40");
});

test("control characters are dropped, and an empty name takes the default", () => {
  expect(parseName("\x1b[31mAna\u202e\x07\x9b", "").value).toBe("[31mAna");
  expect(parseName(" \t\x00\u200b\u3164", "Jugador 1").value).toBe("Jugador 1");
});

test("names that are alike are told apart", () => {
  expect(tellApart("ana", ["Ana", "Ana (2)"])).toBe("ana (3)");
});
