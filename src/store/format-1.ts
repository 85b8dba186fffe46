// Format 1 had only logs. A class was a log whose last row held all of it, and a deck or a held upload was a log of
// one row. The SQL stores' migrations share this, the only code of the store that looks inside a body.
import { fromBase64 } from "@exodus/bytes/base64.js";
import type { StoredDocument } from "./documents.ts";

/** The last row of one of those logs. */
export interface OldRow {
  version: number;
  at: string;
  body: string;
}

export const isMove = ({ body }: { body: string }): boolean => JSON.parse(body).type === "move";

export function documentOfClass({ version, at, body }: OldRow): StoredDocument {
  const old: { code: string; owner: string; material: string; groups: { code: string }[] } = JSON.parse(body);
  const { code: id, owner, material, groups } = old;
  const logs = groups.map(({ code }) => code);
  return { kind: "class", id, owner, version, at, summary: "", body, expires: "asPlayed", blobs: [material], logs };
}

/** A deck was a JSON object, and an upload a JSON string of base64. */
export function bytesOfMaterial({ body }: OldRow): Uint8Array {
  return body.startsWith('"') ? fromBase64(JSON.parse(body)) : new TextEncoder().encode(body);
}
