import { nextTurn } from "../../../engine/event-loop.ts";

let lastTurn = Promise.resolve();

/** Searches take turns, so that however many are under way, only one try runs between two looks at the network. */
export function yieldToEventLoop(): Promise<void> {
  lastTurn = lastTurn.then(() => nextTurn());
  return lastTurn;
}
