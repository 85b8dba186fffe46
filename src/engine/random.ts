import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Draw } from "./rules.ts";

/** A pseudorandom generator (xoroshiro128+) for public choices. The seed must be 16 well-mixed bytes or more, such as a hash. */
export function seededRandom(seed: Uint8Array): Draw {
  const bytes = new DataView(seed.buffer, seed.byteOffset);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => bytes.getInt32(offset)));
  return (n) => uniformInt(generator, 1, n);
}

/** Gives back numbers that were drawn before, in their order. */
export function storedDraws(draws: readonly number[]): Draw {
  let next = 0;
  return () => {
    const value = draws[next++];
    if (value === undefined) throw new Error("The rules asked for more draws than were stored");
    return value;
  };
}
