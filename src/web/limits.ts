// What one address may do in a minute. A class of forty behind one router stays well below it.
import { RateLimiterMemory } from "rate-limiter-flexible";

export const MATCHES_A_MINUTE = 600;
export const WRONG_CODES_A_MINUTE = 120;

/** Counts something for each address, afresh every minute. */
export class Allowance {
  readonly #limiter: RateLimiterMemory;

  constructor(points: number) {
    this.#limiter = new RateLimiterMemory({ points, duration: 60 });
  }

  /** Counts one more, and tells whether that was still allowed. */
  async spend(address: string): Promise<boolean> {
    return (await this.#limiter.penalty(address)).consumedPoints <= this.#limiter.points;
  }

  async isSpent(address: string): Promise<boolean> {
    return ((await this.#limiter.get(address))?.consumedPoints ?? 0) >= this.#limiter.points;
  }
}

export interface Limits {
  matches: Allowance;
  wrongCodes: Allowance;
}

export function newLimits(enforced: boolean): Limits {
  const allow = (points: number) => new Allowance(enforced ? points : Number.MAX_SAFE_INTEGER);
  return { matches: allow(MATCHES_A_MINUTE), wrongCodes: allow(WRONG_CODES_A_MINUTE) };
}
