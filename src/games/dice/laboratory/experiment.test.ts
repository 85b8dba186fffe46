import { expect, test } from "vitest";
import { seededRandom, storedDraws } from "../../../engine/random.ts";
import { frequenciesOf, largestGap, newExperiment, rollMore, rollsOf } from "./experiment.ts";

const FACES = [1, 2, 3, 4, 5, 6];

test.each([
  { dice: 1, throws: FACES },
  { dice: 2, throws: FACES.flatMap((first) => FACES.map((second) => first + second)) },
])("the exact figures for $dice dice are those of listing every throw", ({ dice, throws }) => {
  const counted = [...new Set(throws)].map((total) => {
    const ways = throws.filter((other) => other === total).length;
    return { total, count: 0, share: 0, ways, chance: ways / throws.length };
  });
  expect(frequenciesOf(newExperiment(dice))).toEqual(counted);
});

test("rolls are counted by their total, and add to the earlier ones", () => {
  const draw = storedDraws([1, 6, 3, 4, 6, 6, 2, 5]);
  const experiment = rollMore(rollMore(newExperiment(2), 3, draw), 1, draw);
  expect([rollsOf(experiment), experiment.last]).toEqual([4, [2, 5]]);
  expect(frequenciesOf(experiment).filter(({ count }) => count > 0)).toMatchObject([
    { total: 7, count: 3, share: 0.75 },
    { total: 12, count: 1, share: 0.25 },
  ]);
  expect(largestGap(frequenciesOf(experiment))).toBeCloseTo(3 / 4 - 1 / 6);
});

test.each([1, 2])("with %i dice, the frequencies settle onto the exact ones", (dice) => {
  const draw = seededRandom(new TextEncoder().encode("a seed for the laboratory"));
  const gapAfter = (rolls: number) => largestGap(frequenciesOf(rollMore(newExperiment(dice), rolls, draw)));
  expect(gapAfter(10)).toBeGreaterThan(0.05);
  expect(gapAfter(10_000)).toBeLessThan(0.015);
});
