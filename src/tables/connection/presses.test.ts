import { expect, test } from "vitest";
import type { Action, Scene } from "../model/table.ts";
import { type Press, Presses } from "./presses.ts";

const sceneOf = (tickets: (string | null)[], match = 1, seats = [0, 1]) =>
  ({ table: { match, tickets }, you: { host: true, seats }, steps: [] }) as unknown as Scene;
const roll = (seat: number, ticket?: string): Action => ({ type: "move", seat, move: "roll", ticket });
const first = sceneOf(["a1", "b1"]);
const second = sceneOf(["a2", "b1"]);

/** Presses whose answers the test gives. */
function slowTable() {
  const sent: Press[] = [];
  const answers: ((reason: string | null) => void)[] = [];
  const waiting: boolean[] = [];
  const presses = new Presses(
    (press) => {
      sent.push(press);
      return new Promise((answer) => answers.push(answer));
    },
    () => waiting.push(presses.waiting),
  );
  return { presses, sent, answers, waiting };
}

test("a press is dropped while the same seat's last is unanswered, and another seat's is not", async () => {
  const { presses, sent, answers } = slowTable();
  const played = presses.play(roll(0), first, first);
  expect(await presses.play(roll(0), first, first)).toBeNull();
  presses.play(roll(1), first, first);
  answers[0](null);
  await played;
  presses.play(roll(0), second, second);
  expect(sent).toMatchObject([{ ticket: "a1" }, { ticket: "b1" }, { ticket: "a2" }]);
});

test("the screen hears of a press at once, and again with its answer", async () => {
  const { presses, answers, waiting } = slowTable();
  const played = presses.play(roll(0), first, first);
  expect(waiting).toEqual([true]);
  answers[0]("refused");
  expect(await played).toBe("refused");
  expect(waiting).toEqual([true, false]);
});

test("during an animation a roll is played, and an answer to the question before is not", () => {
  const { presses, sent } = slowTable();
  presses.play(roll(0, "a1"), first, second);
  expect(sent).toEqual([]);
  presses.play(roll(0), first, second);
  expect(sent).toMatchObject([{ ticket: "a2" }]);
});

test("a rematch is asked for once, and names the match on screen", () => {
  const { presses, sent } = slowTable();
  for (let count = 0; count < 3; count++) presses.play({ type: "rematch" }, first, first);
  expect(sent).toEqual([{ type: "rematch", match: 1 }]);
});

test.each<[string, Action, Scene]>([
  ["a move in a match not yet shown", roll(0), sceneOf(["c1", "d1"], 2)],
  ["a rematch of a match not yet shown", { type: "rematch" }, sceneOf(["c1", "d1"], 2)],
  ["a move out of turn", roll(0), sceneOf([null, "b1"])],
  ["a move for someone else's seat", roll(0), sceneOf(["a1", "b1"], 1, [1])],
])("%s is dropped", async (_, action, current) => {
  const { presses, sent, waiting } = slowTable();
  expect(await presses.play(action, first, current)).toBeNull();
  expect([sent, waiting]).toEqual([[], []]);
});
