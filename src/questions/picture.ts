import * as v from "valibot";
import { drawingSchema } from "./ready-made/drawing.ts";

export const MAX_DESCRIPTION = 500;

/** Never SVG, which can hold a script. */
export const pictureTypes = ["image/png", "image/jpeg", "image/webp", "image/gif"] as const;

const description = v.pipe(v.string(), v.maxLength(MAX_DESCRIPTION));

/** A picture is a stored file, named by the SHA-256 of its bytes, or one of our own drawings, given by its parameters. */
export const pictureSchema = v.union([
  v.object({ description, hash: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)), type: v.picklist(pictureTypes) }),
  v.object({ description, drawing: drawingSchema }),
]);

export type Picture = v.InferOutput<typeof pictureSchema>;
