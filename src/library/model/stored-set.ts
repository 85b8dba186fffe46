// A set as the library keeps it, and its document in the store.
import { faultOf, withoutDrafts } from "../../questions/draft.ts";
import { hashesIn, type PictureType } from "../../questions/picture-file.ts";
import type { QuestionSet } from "../../questions/question.ts";
import type { StoredDocument } from "../../store/documents.ts";
import type { Person } from "../../tables/model/identity.ts";
import type { SyncedSet } from "./edits.ts";
import { questionSetOf } from "./entry.ts";

export const SET_KIND = "question-set";

/** A picture that no question shows stays a while, for an undo or for an edit that is still on its way. */
const SPARE_PICTURES = 10;

export interface HeldPicture {
  hash: string;
  type: PictureType;
}

export interface StoredSet {
  id: string;
  owner: Person;
  version: number;
  content: SyncedSet;
  /** Those whose bytes were sent for this set. Its questions may show no others: knowing a hash proves nothing. */
  pictures: readonly HeldPicture[];
  /** In the bin, from which it can come back. */
  deleted: boolean;
  /** The secret in a colleague's link, while there is one. */
  shareKey?: string;
}

export interface SetSummary {
  title: string;
  playable: number;
  drafts: number;
  deleted: boolean;
  sparePictures: number;
}

export function playableSet({ content }: StoredSet): QuestionSet {
  return withoutDrafts(questionSetOf(content));
}

export function summaryOf(set: StoredSet): SetSummary {
  const { title, questions } = questionSetOf(set.content);
  const drafts = questions.filter(faultOf).length;
  const sparePictures = set.pictures.length - hashesIn(questions).length;
  return { title, playable: questions.length - drafts, drafts, deleted: set.deleted, sparePictures };
}

/** Keeps the pictures that are shown, and the latest of the rest. */
export function withFewSparePictures(set: StoredSet, limit = SPARE_PICTURES): StoredSet {
  const shown = new Set(hashesIn(set.content.entries));
  const spare = set.pictures.filter(({ hash }) => !shown.has(hash));
  const used = set.pictures.filter(({ hash }) => shown.has(hash));
  // Those in use go last, so that one that is taken off becomes the latest spare.
  return { ...set, pictures: [...spare.slice(Math.max(0, spare.length - limit)), ...used] };
}

export function documentOf(set: StoredSet, summary: SetSummary): StoredDocument {
  const { id, owner, version, ...body } = set;
  return {
    kind: SET_KIND,
    id,
    owner,
    version,
    at: new Date().toISOString(),
    summary: JSON.stringify(summary),
    body: JSON.stringify(body),
    expires: set.deleted ? "asPlayed" : "never",
    blobs: set.pictures.map(({ hash }) => hash),
    logs: [],
  };
}

export function storedSetOf({ id, owner, version, body }: StoredDocument): StoredSet {
  return { ...JSON.parse(body), id, owner, version };
}
