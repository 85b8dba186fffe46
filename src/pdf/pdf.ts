// A drawing as a PDF file. This needs Node, so the server and the terminal use it and a page does not.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import drawSvg from "svg-to-pdfkit";
import type { PrintedSheet } from "../http/platform.ts";

export function readFont(): Promise<Uint8Array> {
  // The bundle that this code runs from lies in the build's folder, beside the font.
  return readFile(join(import.meta.dirname, "fredoka.woff"));
}

export async function makePdf({ svg, width, height, title, lang }: PrintedSheet): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = new PDFDocument({ size: [width, height], lang, info: { Title: title } });
  pdf.registerFont("Fredoka", await readFont());
  drawSvg(pdf, svg, 0, 0, { width, height, fontCallback: () => "Fredoka" });
  pdf.end();
  return new Uint8Array(await buffer(pdf));
}
