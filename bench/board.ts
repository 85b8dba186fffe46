/** A wall of snakes that only a twelve from 79 clears, so that a match lasts for thousands of moves. */
export const board = {
  snakes: Array.from({ length: 11 }, (_, index) => [80 + index, 10 + index] as const),
  ladders: Array.from({ length: 4 }, (_, index) => [25 + 5 * index, 61 + index] as const),
};
