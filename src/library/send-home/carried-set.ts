// The set that a copy of the one file carries. It can be played like one of the visitor's own, but is not in her library.
import type { AppContext } from "../../http/context.ts";
import { withoutDrafts } from "../../questions/draft.ts";
import type { QuestionSet } from "../../questions/question.ts";
import { parseSetFile } from "../../questions/set/file.ts";

export const CARRIED = "incluido";

export async function carriedSet(c: AppContext): Promise<QuestionSet | undefined> {
  const { embedded, store } = c.var.services;
  const file = embedded?.set === undefined ? undefined : parseSetFile(embedded.set);
  if (!file?.ok) return undefined;
  // A match shows pictures from the store.
  for (const bytes of file.value.pictures.values()) await store.blobs.put({ bytes, at: new Date().toISOString() });
  return withoutDrafts(file.value.set);
}
