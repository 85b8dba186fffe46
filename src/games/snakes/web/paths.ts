export const SETUP = "/serpientes";
export const WORKSHOP = "/taller";

/** Scripts that pages run in the background. These addresses redirect to the built files, whose names change. */
export const workers = { odds: "/serpientes/odds.js", analysis: "/serpientes/analysis.js" };
