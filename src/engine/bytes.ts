/** The MB of every limit on size. */
export const MEGABYTE = 1024 * 1024;
