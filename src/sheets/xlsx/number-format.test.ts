import fc from "fast-check";
import { expect, test } from "vitest";
import { displayNumber } from "./number-format.ts";

test("the shortcut for plain numbers shows them as the General pattern does", () => {
  const values = fc.tuple(fc.integer(), fc.nat(6)).map(([digits, decimals]) => digits / 10 ** decimals);
  const property = fc.property(values, fc.constantFrom("es", "en"), (value, language) => {
    expect(displayNumber(value, 0, language)).toEqual(displayNumber(value, "General", language));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
