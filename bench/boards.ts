// How long the generator takes for every pair of counts, against its budget.
import { seededRandomSource } from "../src/engine/chance.ts";
import { span, standardRules } from "../src/games/snakes/board/board.ts";
import { generateBoard } from "../src/games/snakes/generate/generator.ts";

const BUDGET_MS = 100;
const { random } = seededRandomSource("bench");

for (const dice of [2, 1] as const) {
  const pairs = span(0, 49).flatMap((snakes) => span(0, 49 - snakes).map((ladders) => ({ snakes, ladders })));
  const times = pairs.map((counts) => {
    const begins = performance.now();
    generateBoard({ squares: 100, ...counts, rules: { ...standardRules, dice } }, random);
    return performance.now() - begins;
  });
  times.sort((a, b) => a - b);
  const [median = 0, slowest = 0] = [times[times.length >> 1], times.at(-1)];
  const share = (slowest / BUDGET_MS).toFixed(2);
  console.log(
    `${dice} dice, ${times.length} pairs: median ${median.toFixed(1)} ms, slowest ${slowest.toFixed(1)} ms (×${share} of ${BUDGET_MS} ms)`,
  );
}
