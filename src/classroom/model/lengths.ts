/** The minutes that a lesson can be planned to last. */
export const LENGTHS = [10, 15, 20, 30];
