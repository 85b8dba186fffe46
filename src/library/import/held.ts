// A page cannot choose a file again for the teacher, so the store holds it while she answers questions about it.
import type { Blobs } from "../../store/blobs.ts";
import { newToken } from "../../tables/model/identity.ts";

/** Tells a held file from any other blob, such as a deck with its answers, which must never be shown this way. */
const LABEL = "held upload ";

/** A random token makes each copy her own, so that she can release it. Otherwise it goes after a day. */
const newPrefix = () => new TextEncoder().encode(LABEL + newToken());

export function holdFile(blobs: Blobs, file: Uint8Array): Promise<string> {
  const prefix = newPrefix();
  const bytes = new Uint8Array(prefix.length + file.length);
  bytes.set(prefix);
  bytes.set(file, prefix.length);
  return blobs.put({ bytes, at: new Date().toISOString() });
}

export async function heldFile(blobs: Blobs, id: string): Promise<Uint8Array | undefined> {
  const bytes = await blobs.get(id);
  const isHeld = bytes && new TextDecoder().decode(bytes.subarray(0, LABEL.length)) === LABEL;
  return isHeld ? bytes.slice(newPrefix().length) : undefined;
}
