import type { Deck } from "../../questions/deck.ts";
import type { Refusable } from "../../tables/model/refusal.ts";
import type { Accepted, AnswerSheet } from "./answers.ts";

/** All that the results' pages ask of a lesson, however it is reached and kept. One is made for each request. */
export interface KeptLesson {
  /** It names the downloads, so it holds nothing that a user typed. */
  code: string;
  title: string;
  /** The set that its questions were copied from. */
  set?: { id: string; title: string };
  /** Whether the names are teams', rather than pupils'. */
  teams?: boolean;
  /** Whether more answers may come. */
  live: boolean;
  /** The address of a socket that speaks when they do. */
  socket?: string;
  /** The address of its results or, given `page`, of one of `resultRoutes` under it. */
  pathTo(page?: string, query?: Record<string, string | number | undefined>): string;
  readSheet(): Promise<AnswerSheet>;
  changeAccepted(change: (accepted: readonly Accepted[]) => readonly Accepted[]): Promise<unknown>;
  /** Opens a lesson like this one with other questions, and gives its address. */
  openReview(deck: Deck): Promise<Refusable<string>>;
}
