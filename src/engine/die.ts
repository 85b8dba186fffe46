const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Where a face has its pips, on a grid of three by three numbered from the top left. */
export function pipsOf(face: number): readonly number[] {
  return pips[face] ?? [];
}
