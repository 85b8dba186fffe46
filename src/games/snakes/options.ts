import * as v from "valibot";
import { boardSizes, defaultCount, jumpLimit, standardRules } from "./board/board.ts";
import type { Plan } from "./board/generator.ts";
import { rulesSchema } from "./board/schema.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const optionsSchema = v.strictObject({
  snakes: v.optional(count),
  ladders: v.optional(count),
  squares: v.optional(v.picklist(boardSizes)),
  rules: v.optional(v.partial(rulesSchema)),
});

export type SnakesOptions = v.InferOutput<typeof optionsSchema>;

/** Fills in the defaults. A count that was not given makes room for one that was. */
export function planOf({ squares = 100, snakes, ladders, rules }: SnakesOptions): Plan {
  const beside = (other = 0) => Math.max(0, Math.min(defaultCount(squares), jumpLimit(squares) - other));
  return {
    squares,
    snakes: snakes ?? beside(ladders),
    ladders: ladders ?? beside(snakes),
    rules: { ...standardRules, ...rules },
  };
}
