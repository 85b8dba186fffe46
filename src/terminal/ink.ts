/** Colours of the 256 that terminals share, chosen to read on light and dark backgrounds alike. */
export const colours = { brand: 166, leaf: 35, sky: 32, gold: 172, muted: 244, white: 231, black: 16 };

export interface Ink {
  text?: number;
  ground?: number;
  bold?: boolean;
  inverse?: boolean;
}

export function ink(content: string, { text, ground, bold, inverse }: Ink): string {
  const coloured = !process.env.NO_COLOR;
  const codes = [
    bold && "1",
    inverse && "7",
    coloured && text !== undefined && `38;5;${text}`,
    coloured && ground !== undefined && `48;5;${ground}`,
  ].filter(Boolean);
  return codes.length > 0 ? `\x1b[${codes.join(";")}m${content}\x1b[0m` : content;
}

export const bold = (content: string): string => ink(content, { bold: true });

export const muted = (content: string): string => ink(content, { text: colours.muted });
