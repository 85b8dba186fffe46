import { setImmediate } from "node:timers/promises";

let lastBreath = Promise.resolve();

/** Searches take turns, so that however many are under way, only one try runs between two looks at the network. */
export function yieldToEventLoop(): Promise<void> {
  lastBreath = lastBreath.then(() => setImmediate());
  return lastBreath;
}
