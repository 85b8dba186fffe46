import { expect, test } from "vitest";
import { storedDraws } from "../../engine/random.ts";
import { isCrowned, rules } from "./rules.ts";

const opening = (a: number, b: number) => rules.start({}, 2, storedDraws([a, b]));
const roll = (state, seat: number, value: number) =>
  rules.play({}, state, seat, { type: "roll" }, storedDraws([value])).value.state;

test("each player opens with a random die, ten rolls and no points, even when the dice are equal", () => {
  expect(opening(3, 3)).toMatchObject({ dice: [3, 3], rollsLeft: [10, 10], points: [0, 0], crowns: [false, false] });
});

test("a roll costs one roll, and scores when it equals the other die", () => {
  expect(roll(opening(1, 4), 0, 4)).toMatchObject({ dice: [4, 4], rollsLeft: [9, 10], points: [1, 0] });
  expect(roll(opening(1, 4), 1, 4)).toMatchObject({ dice: [1, 4], rollsLeft: [10, 9], points: [0, 0] });
});

test("one player may use all ten rolls first, and play goes on after a crown until both have none", () => {
  let state = opening(1, 2);
  for (let count = 0; count < 10; count++) state = roll(state, 0, 2);
  expect(state.crowns).toEqual([true, false]);
  expect([rules.movers(state), rules.winners(state)]).toEqual([[1], null]);
  for (let count = 0; count < 10; count++) state = roll(state, 1, 2);
  expect(rules.winners(state)).toEqual([0, 1]);
});

test("four points against four rolls earn the crown; against five they do not", () => {
  const crowns = (rolls: number) => [0, 1].map((side) => isCrowned({ points: [4, 0], rollsLeft: [0, rolls] }, side));
  expect(crowns(4)).toEqual([true, false]);
  expect(crowns(5)).toEqual([false, false]);
});

test("a player is crowned exactly when no way of playing on could beat them", () => {
  const known = new Map<string, boolean>();
  const canLose = (lead: number, mine: number, theirs: number): boolean => {
    if (mine === 0 && theirs === 0) return lead < 0;
    const key = `${lead} ${mine} ${theirs}`;
    const futures = () => [
      ...(mine > 0 ? [0, 1].map((point) => canLose(lead + point, mine - 1, theirs)) : []),
      ...(theirs > 0 ? [0, 1].map((point) => canLose(lead - point, mine, theirs - 1)) : []),
    ];
    if (!known.has(key)) known.set(key, futures().includes(true));
    return known.get(key);
  };
  const players = [...Array(11).keys()].flatMap((left) =>
    [...Array(11 - left).keys()].map((points) => ({ left, points })),
  );
  for (const a of players) {
    for (const b of players) {
      const state = { points: [a.points, b.points], rollsLeft: [a.left, b.left] };
      const certain = [!canLose(a.points - b.points, a.left, b.left), !canLose(b.points - a.points, b.left, a.left)];
      expect([isCrowned(state, 0), isCrowned(state, 1)]).toEqual(certain);
    }
  }
});

test("a bot answers each roll of its rival, and uses up the rest when the rival has none", () => {
  const wants = (state) => rules.bot({}, state, 1, () => 1) !== null;
  const rolled = roll(opening(1, 2), 0, 5);
  expect([opening(1, 2), rolled, roll(rolled, 1, 3)].map(wants)).toEqual([false, true, false]);
  expect(wants({ ...rolled, last: 1, rollsLeft: [0, 4] })).toBe(true);
});
