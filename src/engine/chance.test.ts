import { expect, test } from "vitest";
import { commitmentOf, secretDraws, secureRandomSource, seededRandomSource } from "./chance.ts";

const secret = "5145f25d58e342c777436ca58be1cd9ed843308f0e1942cb6b2a4bfb20d22660";

test("a seed gives the secret, the commitment and the draws that were worked out independently", () => {
  expect(seededRandomSource("ludoteca").secret()).toBe(secret);
  expect(commitmentOf(secret)).toBe("e758340f18b5f5ecdd12852c7d6c02ab482c391c9c5f6c489ce32e7b589132e9");
  const rolls = [0, 1, 2, 3, 4].map((step) => {
    const { draw } = secretDraws(secret, step);
    return `${draw(6)} ${draw(6)}`;
  });
  expect(rolls).toEqual(["4 3", "6 6", "1 5", "4 3", "2 3"]);
  expect(secretDraws(secret, 0).draw(1024)).toBe(934);
});

test("in 60,000 rolls every face appears about as often", () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let step = 0; step < 60_000; step++) counts[secretDraws(secret, step).draw(6) - 1]++;
  const chiSquare = counts.reduce((total, count) => total + (count - 10_000) ** 2 / 10_000, 0);
  // With five degrees of freedom, a fair die stays under 15.09 in 99 runs of 100.
  expect(chiSquare).toBeLessThan(15.09);
});

test("every match has a secret of its own, and no commitment gives the next one away", () => {
  for (const source of [seededRandomSource("ludoteca"), secureRandomSource()]) {
    const secrets = [source.secret(), source.secret(), source.secret()];
    expect(new Set([...secrets, ...secrets.map(commitmentOf)]).size).toBe(6);
  }
});
