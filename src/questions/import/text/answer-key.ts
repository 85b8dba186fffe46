// The answers of a list, when they are all given at its end.
import type { Line } from "./lines.ts";
import type { Item } from "./list-item.ts";

/** Gives each question its entry of a key at the end, such as "1. b, 2. a". Returns the lines that hold no entry. */
export function applyAnswerKey(items: Item[], lines: Line[]): Line[] {
  return lines.filter(({ row, text }) => {
    const plain = text.replaceAll("**", "").replace(/^[-*•|] /, "");
    const short = [...plain.matchAll(/(?:^|[ ,;])(\d{1,4}) ?[.):|–-]* ?([a-f])\)?(?= ?[,;.|]? ?(?:\d|$))/gi)];
    const entries = short.length > 1 ? short : [...plain.matchAll(/^(\d{1,4}) ?[.):|–-]+ ?(.+?)[ |]*$/g)];
    const used = entries.filter(([, number, answer = ""]) => {
      // Sections may each count from 1, and their keys then come in the same order.
      const item = items.find((each) => each.number === Number(number) && !each.answer);
      if (item) item.answer = { row, text: answer };
      return item;
    });
    return used.length === 0 && /\p{L}/u.test(text);
  });
}
