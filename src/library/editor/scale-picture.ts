// Redraws a picture at a classroom's size. A canvas keeps only pixels, so a photo's place and date go no further.
import { MEGABYTE } from "../../engine/bytes.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { pictureTypeOf } from "../../questions/picture-file.ts";

export const MAX_SOURCE_MB = 40;
const LONGEST_SIDE = 1024;
const JPEG_QUALITY = 0.8;
/** A diagram is sharper as a PNG, and stays one while it is no larger than a photo would be. */
const MAX_PNG_BYTES = 120 * 1024;
/** Redrawing a GIF would stop its animation, so a small one is left as it is. */
const MAX_GIF_BYTES = 500 * 1024;

export async function scalePicture(file: Blob): Promise<Result<Blob, "largePicture" | "notAPicture">> {
  if (file.size > MAX_SOURCE_MB * MEGABYTE) return refuse("largePicture");
  try {
    const type = pictureTypeOf(new Uint8Array(await file.slice(0, 12).arrayBuffer()));
    if (!type) return refuse("notAPicture");
    const canvas = draw(await createImageBitmap(file));
    if (type === "image/gif" && file.size <= MAX_GIF_BYTES) return ok(file);
    const png = await encode(canvas, "image/png");
    return ok(png.size <= MAX_PNG_BYTES ? png : await encode(canvas, "image/jpeg"));
  } catch {
    return refuse("notAPicture");
  }
}

function draw(bitmap: ImageBitmap): HTMLCanvasElement {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas");
  // Black lines on a transparent ground would vanish in dark mode.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}

function encode(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject()), type, JPEG_QUALITY),
  );
}
