export const papers = ["a4", "a3", "letter"] as const;

export type Paper = (typeof papers)[number];

/** In points, 72 to the inch. */
export const paperSizes: Record<Paper, [width: number, height: number]> = {
  a4: [595.28, 841.89],
  a3: [841.89, 1190.55],
  letter: [612, 792],
};

export function paperOf(name: unknown): Paper {
  return papers.find((paper) => paper === name) ?? "a4";
}
