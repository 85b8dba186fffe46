import { expect, test } from "vitest";
import { spokenText } from "./read-aloud.tsx";

test.each([
  ["¿Cuánto es 3 + 3?", "¿Cuánto es 3 + 3? A: 5. B: Seis."],
  ["El doble de 3", "El doble de 3. A: 5. B: Seis."],
])("each part of «%s» ends in one mark", (text, spoken) => {
  expect(spokenText({ text, options: ["5", "Seis."] })).toBe(spoken);
});
