import * as v from "valibot";
import { type Board, boardSizes, finishes } from "./board.ts";

export const rulesSchema = v.strictObject({
  dice: v.picklist([1, 2]),
  start: v.picklist([0, 1]),
  finish: v.picklist(finishes),
  again: v.boolean(),
  swap: v.boolean(),
});

const square = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100));
const jumps = v.pipe(v.array(v.strictTuple([square, square])), v.maxLength(100));

/** A board with every field given, as a match stores it. */
export const boardSchema: v.GenericSchema<unknown, Board> = v.object({
  format: v.literal(1),
  name: v.optional(v.string()),
  squares: v.picklist(boardSizes),
  snakes: jumps,
  ladders: jumps,
  rules: rulesSchema,
});
