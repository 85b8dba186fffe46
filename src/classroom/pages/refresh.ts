/**
 * How often a class's pages ask for themselves again. Pupils ask less often: a whole school may be waiting at once,
 * and its tables then open over a few seconds rather than together.
 * A projector with a socket is told when to ask.
 */
export const REFRESH_MS = { projector: 1500, withSocket: 10_000, pupil: 3000 };
