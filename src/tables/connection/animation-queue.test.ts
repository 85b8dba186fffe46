import { expect, onTestFinished, test, vi } from "vitest";
import { AnimationQueue } from "./animation-queue.ts";

test("a scene is held back until its step has played, or until a press finishes them all", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const animations = new AnimationQueue(
    "opening",
    () => 1000,
    () => {},
  );
  const shown = () => [animations.scene, animations.playing];
  for (const number of [1, 2, 3]) animations.add(`scene ${number}`, `step ${number}`);
  vi.advanceTimersByTime(999);
  expect(shown()).toEqual(["opening", "step 1"]);
  vi.advanceTimersByTime(1);
  expect(shown()).toEqual(["scene 1", "step 2"]);
  animations.finish();
  expect(shown()).toEqual(["scene 3", undefined]);
});
