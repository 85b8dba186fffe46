/**
 * How often a class's pages ask for themselves again. Pupils ask less often: a whole school may be waiting at once,
 * and its tables then open over a few seconds rather than together.
 */
export const REFRESH_MS = { projector: 1500, pupil: 3000 };
