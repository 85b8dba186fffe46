import { hash, randomBytes } from "node:crypto";
import { hmac } from "./hmac.ts";
import { seededRandom } from "./random.ts";
import type { Draw } from "./rules.ts";

/** Where matches get their luck from. */
export interface Luck {
  /** The 32-byte secret of the next match, in hex. */
  secret(): string;
  /** Public choices, such as boards and bots' moves. */
  random: Draw;
}

const sha256 = (data: string | Buffer): Buffer => hash("sha256", data, "buffer");

export function trueLuck(): Luck {
  return { secret: () => randomBytes(32).toString("hex"), random: seededRandom(randomBytes(16)) };
}

/** Luck that repeats: the same seed gives the same secrets and boards, in the same order. */
export function seededLuck(seed: string): Luck {
  let matches = 0;
  return {
    secret: () => sha256(++matches === 1 ? seed : `${seed}\0match ${matches}`).toString("hex"),
    random: seededRandom(sha256(`${seed}\0public`)),
  };
}

/** Public from the start of a match, so that the secret cannot be changed unnoticed. */
export function commitmentOf(secret: string): string {
  return sha256(Buffer.from(secret, "hex")).toString("hex");
}

/** The draws that a secret holds for one step (0 is the opening), and the list of those made so far. */
export function secretDraws(secret: string, step: number): { draw: Draw; draws: number[] } {
  const key = Buffer.from(secret, "hex");
  const draws: number[] = [];
  const draw: Draw = (n) => {
    const digest = hmac(key, `${step}:${draws.length}`);
    const value = 1 + (Number.parseInt(digest.slice(0, 12), 16) % n);
    draws.push(value);
    return value;
  };
  return { draw, draws };
}
