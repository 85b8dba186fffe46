import fc from "fast-check";
import { expect, test } from "vitest";
import { makeGroups } from "./groups.ts";

const pupilsOn = (devices: number[]) =>
  devices.flatMap((size, device) =>
    Array.from({ length: size }, (_, index) => ({ name: `${device}.${index}`, person: `${device}` })),
  );

test("pupils with a device each make even groups, with nobody alone", () => {
  const sizes = (count: number, size: number) =>
    makeGroups(pupilsOn(Array(count).fill(1)), size)
      .map(({ length }) => length)
      .join("");
  expect([sizes(29, 4), sizes(5, 4), sizes(7, 2), sizes(7, 3), sizes(1, 4)]).toEqual([
    "44444333",
    "32",
    "322",
    "322",
    "1",
  ]);
});

test("those who share a device stay together, and someone is alone only if every other device is full", () => {
  const devices = fc.array(fc.constantFrom(1, 1, 1, 2, 3, 4), { minLength: 1, maxLength: 30 });
  const property = fc.property(devices, fc.integer({ min: 2, max: 4 }), (devices, size) => {
    const pupils = pupilsOn(devices);
    const groups = makeGroups(pupils, size);
    expect(
      groups
        .flat()
        .map(({ name }) => name)
        .sort(),
    ).toEqual(pupils.map(({ name }) => name).sort());
    expect(groups.flatMap((group) => [...new Set(group.map(({ person }) => person))])).toHaveLength(devices.length);
    expect(Math.max(...groups.map(({ length }) => length))).toBeLessThanOrEqual(4);
    if (groups.some(({ length }) => length === 1)) expect(devices.filter((size) => size < 4)).toEqual([1]);
  });
  fc.assert(property, { seed: 6, numRuns: 2000 });
});
