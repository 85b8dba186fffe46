// The search: which numbers the answers still allow, and which of them to propose next.

export const attemptOptions = [10, 16, 20] as const;

/** The lowest and the highest top that a range may have. */
export const topLimits = { min: 2, max: 2 ** 20 };

export interface GuessSetup {
  /** The attempts that binary search needs for the range. `attemptsOf` adds those of a forgiving match. */
  attempts: number;
  /** The top of the range, if it was chosen by itself. Otherwise it follows from `attempts`. */
  upTo?: number;
  guesser: "program" | "player";
  forgiving: boolean;
}

export const answers = ["higher", "lower", "hit"] as const;

export type Answer = (typeof answers)[number];

/** A number that was tried, and where the secret one was said to be. */
export interface Attempt {
  number: number;
  answer: Answer;
}

/** Neighbouring numbers that the same count of answers contradict. */
export interface Run {
  from: number;
  to: number;
  wrong: number;
}

export function topOf({ attempts, upTo }: Pick<GuessSetup, "attempts" | "upTo">): number {
  return upTo ?? 2 ** attempts;
}

/** The fewest attempts k such that 2^k reaches the top, which is the count of binary digits in `top - 1`. */
export function attemptsFor(top: number): number {
  return (top - 1).toString(2).length;
}

export function attemptsOf({ attempts, forgiving }: GuessSetup): number {
  return forgiving ? attempts + 4 : attempts;
}

export function trueAnswer(secret: number, tried: number): Answer {
  if (secret === tried) return "hit";
  return secret > tried ? "higher" : "lower";
}

/** The index of the first answer that is wrong for a number, or -1. */
export function firstWrongAnswer(attempts: readonly Attempt[], secret: number): number {
  return attempts.findIndex(({ number, answer }) => answer !== trueAnswer(secret, number));
}

/** Cuts the runs where an answer falls, and drops those that too many answers now contradict. */
export function narrow(runs: readonly Run[], { number, answer }: Attempt, forgiven: number): Run[] {
  if (answer === "hit") return [{ from: number, to: number, wrong: 0 }];
  const lastBelow = answer === "higher" ? number : number - 1;
  return runs
    .flatMap(({ from, to, wrong }) => [
      { from, to: Math.min(to, lastBelow), wrong: wrong + Number(answer === "higher") },
      { from: Math.max(from, lastBelow + 1), to, wrong: wrong + Number(answer === "lower") },
    ])
    .filter(({ from, to, wrong }) => from <= to && wrong <= forgiven);
}

/** The candidates that some attempts leave, out of the whole range. */
export function candidatesAfter(setup: GuessSetup, attempts: readonly Attempt[]): Run[] {
  const whole = [{ from: 1, to: topOf(setup), wrong: 0 }];
  return attempts.reduce((runs, attempt) => narrow(runs, attempt, Number(setup.forgiving)), whole);
}

export function countOf(runs: readonly Run[]): number {
  return runs.reduce((count, { from, to }) => count + to - from + 1, 0);
}

/**
 * Binary search that survives one wrong answer. A number that nothing contradicts can still be lied about
 * at any of the attempts left, so it weighs that much more. The proposal halves the weight.
 */
export function weightedMiddle(runs: readonly Run[], attemptsLeft: number): number | null {
  const weightOf = ({ wrong }: Run) => (wrong === 0 ? 1 + attemptsLeft : 1);
  let missing = runs.reduce((total, run) => total + weightOf(run) * countOf([run]), 0) / 2;
  for (const run of runs) {
    const needed = Math.ceil(missing / weightOf(run));
    if (needed <= countOf([run])) return run.from + needed - 1;
    missing -= weightOf(run) * countOf([run]);
  }
  return null;
}

/** A whole number as people write it: "1000", "1.000", "1,000" or "1 000". Anything else is null. */
export function parseWhole(typed: string): number | null {
  const text = typed.trim();
  return /^(\d{1,15}|[1-9]\d{0,2}([.,\s])\d{3}(\2\d{3}){0,3})$/.test(text) ? Number(text.replace(/\D/g, "")) : null;
}

/** The top of a range as it was typed, or null if it is no number within the limits. */
export function parseTop(typed: string): number | null {
  const top = parseWhole(typed) ?? 0;
  return top >= topLimits.min && top <= topLimits.max ? top : null;
}
