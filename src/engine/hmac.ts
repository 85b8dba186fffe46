// HMAC-SHA256 (RFC 2104) as two hashes. `createHmac` leaves a native object for the collector at each call,
// and costs a busy server twice as much.
import { hash } from "node:crypto";

const BLOCK = 64;
const [INNER, OUTER] = [0x36, 0x5c];

/** In hex, for a key of up to 64 bytes and a message in ASCII. */
export function hmac(key: Uint8Array, message: string): string {
  const inner = hash("sha256", afterKey(key, INNER, message), "binary");
  return hash("sha256", afterKey(key, OUTER, inner), "hex");
}

/** A block of the key mixed with a pad, and then a byte for each character of the text. */
function afterKey(key: Uint8Array, pad: number, text: string): Buffer {
  const bytes = Buffer.allocUnsafe(BLOCK + text.length).fill(pad);
  for (let at = 0; at < key.length; at++) bytes[at] = pad ^ (key[at] ?? 0);
  for (let at = 0; at < text.length; at++) bytes[BLOCK + at] = text.charCodeAt(at);
  return bytes;
}
