// A sheet as a file. The PDF is made from the SVG, so the two cannot differ.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { h } from "preact";
import { render } from "preact-render-to-string";
import drawSvg from "svg-to-pdfkit";
import type { Lang } from "../../../i18n/language.ts";
import type { Board } from "../board/board.ts";
import { printMessages } from "./messages.ts";
import { type Paper, paperSizes } from "./paper.ts";
import { SHEET, Sheet } from "./sheet.tsx";

export interface PrintJob {
  board: Board;
  lang: Lang;
  format: "pdf" | "svg";
  paper: Paper;
  mono: boolean;
}

export async function print({ board, lang, format, paper, mono }: PrintJob): Promise<Uint8Array<ArrayBuffer>> {
  // The bundle that this code runs from lies in the build's folder, beside the font.
  const font = await readFile(join(import.meta.dirname, "fredoka.woff"));
  const { name = "" } = board;
  const title = (format === "pdf" ? inLatin(name) : name) || printMessages(lang).title;
  const coloured = render(h(Sheet, { board, title, lang }));
  const sheet = mono ? inGreys(coloured) : coloured;
  const [width, height] = paperSizes[paper];
  const root = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SHEET.width} ${SHEET.height}"`;

  if (format === "svg") {
    const face = `@font-face{font-family:Fredoka;font-weight:400 600;src:url(data:font/woff;base64,${font.toString("base64")})}`;
    const page = `width="${width}pt" height="${height}pt" font-family="Fredoka, sans-serif"`;
    return new TextEncoder().encode(`${root} ${page}><style>${face}</style>${sheet}</svg>\n`);
  }
  const pdf = new PDFDocument({ size: [width, height], lang, info: { Title: name || title } });
  pdf.registerFont("Fredoka", font);
  drawSvg(pdf, `${root}>${sheet}</svg>`, 0, 0, { width, height, fontCallback: () => "Fredoka" });
  pdf.end();
  return new Uint8Array(await buffer(pdf));
}

/** A PDF cannot fall back on another font. A letter that ours lacks loses its accent, or else is left out. */
function inLatin(text: string): string {
  const lacking = /[^ -ÿŒœ–—‘’“”…€]/gu;
  return text.replace(lacking, (letter) => letter.normalize("NFKD").replace(lacking, "")).trim();
}

/** Pale colours turn white, since a photocopier would make speckles of them. */
function inGreys(svg: string): string {
  return svg.replace(/(fill|stroke)="#([\da-f]{2})([\da-f]{2})([\da-f]{2})"/g, (_, paint: string, ...hex: string[]) => {
    const [red = 0, green = 0, blue = 0] = hex.map((pair) => Number.parseInt(pair, 16));
    // The snakes are equally bright to the eye. Favouring red gives them different greys, for where they cross.
    const light = Math.round(0.55 * red + 0.3 * green + 0.15 * blue);
    const grey = (light > 240 ? 255 : light).toString(16).padStart(2, "0").repeat(3);
    return `${paint}="#${grey}"`;
  });
}
