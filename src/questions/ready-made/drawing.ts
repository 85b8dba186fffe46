import * as v from "valibot";
import { things } from "./things.ts";

const wholeNumber = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** Our own pictures are stored as parameters and drawn by code, so no SVG ever has to be taken from a file. */
export const drawingSchema = v.variant("kind", [
  v.object({ kind: v.literal("things"), thing: v.picklist(things), count: wholeNumber(1, 20) }),
  v.object({
    kind: v.literal("fraction"),
    shape: v.picklist(["circle", "bar"]),
    parts: wholeNumber(2, 12),
    shaded: wholeNumber(0, 12),
  }),
  v.object({ kind: v.literal("clock"), hour: wholeNumber(1, 12), minute: wholeNumber(0, 59) }),
]);

export type Drawing = v.InferOutput<typeof drawingSchema>;
