// A board's sheet as SVG. The PDF is made from that, so the two cannot differ.
import { toBase64 } from "@exodus/bytes/base64.js";
import { h } from "preact";
import { render } from "preact-render-to-string";
import type { PrintedSheet } from "../../../http/platform.ts";
import type { Lang } from "../../../i18n/language.ts";
import type { Board } from "../board/board.ts";
import { printMessages } from "./messages.ts";
import { type Paper, paperSizes } from "./paper.ts";
import { SHEET, Sheet } from "./sheet.tsx";

export interface PrintJob {
  board: Board;
  lang: Lang;
  paper: Paper;
  mono: boolean;
}

const ROOT = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SHEET.width} ${SHEET.height}"`;

/** A file that stands alone, with its font inside. */
export function svgFile(job: PrintJob, font: Uint8Array): Uint8Array<ArrayBuffer> {
  const [width, height] = paperSizes[job.paper];
  const face = `@font-face{font-family:Fredoka;font-weight:400 600;src:url(data:font/woff;base64,${toBase64(font)})}`;
  const page = `width="${width}pt" height="${height}pt" font-family="Fredoka, sans-serif"`;
  return new TextEncoder().encode(`${ROOT} ${page}><style>${face}</style>${draw(job, job.board.name)}</svg>\n`);
}

/** For a page, which has the font already. */
export function inlineSvg(job: PrintJob, name = job.board.name): string {
  return `${ROOT}>${draw(job, name)}</svg>`;
}

export function sheetForPdf(job: PrintJob): PrintedSheet {
  const { board, lang, paper } = job;
  const [width, height] = paperSizes[paper];
  const svg = inlineSvg(job, inLatin(board.name ?? ""));
  return { svg, width, height, lang, title: board.name || printMessages(lang).title };
}

function draw({ board, lang, mono }: PrintJob, name?: string): string {
  const coloured = render(h(Sheet, { board, title: name || printMessages(lang).title, lang }));
  return mono ? inGreys(coloured) : coloured;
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
