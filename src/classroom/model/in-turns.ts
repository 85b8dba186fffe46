import { nextTurn } from "../../engine/event-loop.ts";

/**
 * Does some work for each item, yielding to the event loop in between. SQLite answers at once, so `Promise.all` over
 * a class's tables would run as one long task, and hold up every other class's moves.
 */
export async function mapInTurns<Item, Done>(
  items: readonly Item[],
  work: (item: Item) => Promise<Done>,
): Promise<Done[]> {
  const done: Done[] = [];
  for (const item of items) {
    done.push(await work(item));
    await nextTurn();
  }
  return done;
}
