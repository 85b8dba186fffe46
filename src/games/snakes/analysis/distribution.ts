import { span } from "../board/board.ts";

/** A survival function: the chance that something lasts more than a number of turns. */
export type LongerThan = (turns: number) => number;

export interface Histogram {
  /** The turns that each bar covers: the first has 1 to `width`. */
  width: number;
  bars: number[];
  /** The chance of lasting beyond the last bar, 1% at most. */
  longer: number;
}

const MAX_BARS = 20;

/** The fewest turns that are enough in a share of the cases: the median for 0.5. Found by exponential search. */
export function quantile(longerThan: LongerThan, share: number): number {
  const isEnough = (turns: number) => 1 - longerThan(turns) >= share;
  let enough = 1;
  while (!isEnough(enough)) enough *= 2;
  for (let step = enough / 2; step >= 1; step /= 2) {
    if (isEnough(enough - step)) enough -= step;
  }
  return enough;
}

export function histogramOf(longerThan: LongerThan): Histogram {
  const longest = quantile(longerThan, 0.99);
  const width = Math.ceil(longest / MAX_BARS);
  const bars = span(1, Math.ceil(longest / width)).map(
    (bar) => longerThan((bar - 1) * width) - longerThan(bar * width),
  );
  return { width, bars, longer: longerThan(bars.length * width) };
}
