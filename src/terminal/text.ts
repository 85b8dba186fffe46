// Text measured in terminal columns: an emoji or a CJK character takes two, and a colour code none.
import { stripVTControlCharacters } from "node:util";
import stringWidth from "fast-string-width";

/** Latin letters, punctuation and line drawing. They need none of the Unicode tables, which are slow to load. */
const NARROW = /^[ -\u02ff\u2010-\u2027\u203f\u2500-\u259f●❯]*$/;

export function widthOf(text: string): number {
  const plain = stripVTControlCharacters(text);
  return NARROW.test(plain) ? plain.length : stringWidth(plain);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function centre(text: string, width: number): string {
  return padEnd(" ".repeat(Math.max(0, width - widthOf(text)) >> 1) + text, width);
}

export function graphemesOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Breaks uncoloured text at its spaces, and inside a word only when that is longer than a line. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const pieces = text.split(/(?= )/).flatMap((word) => (widthOf(word) > width ? graphemesOf(word) : word));
  const lines: string[] = [];
  let line = "";
  for (const piece of pieces) {
    const full = line !== "" && widthOf(line + piece) > width;
    if (full) lines.push(line.trimEnd());
    line = full ? piece.trimStart() : line + piece;
  }
  return [...lines, line];
}

/** Blocks of lines, side by side. */
export function beside(blocks: readonly (readonly string[])[], gap: number): string[] {
  const widths = blocks.map((block) => Math.max(0, ...block.map((line) => widthOf(line))));
  const rows = Math.max(...blocks.map((block) => block.length));
  return Array.from({ length: rows }, (_, row) =>
    blocks
      .map((block, index) => padEnd(block[row] ?? "", widths[index] ?? 0))
      .join(" ".repeat(gap))
      .trimEnd(),
  );
}
