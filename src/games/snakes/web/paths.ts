import { withQuery } from "../../../ui/match/view.ts";
import type { Board } from "../board/board.ts";
import { makeLink } from "../files/make-link.ts";

export const SETUP = "/serpientes";
export const PEQUES = "/serpientes/peques";
export const WORKSHOP = "/taller";

/** The address of a page, with a whole board in it and its number of players. Two goes without saying. */
export function pathWithBoard(page: string, { board, players }: { board: Board; players: number }, more = {}): string {
  return withQuery(page, { tablero: makeLink(board), jugadores: players === 2 ? undefined : players, ...more });
}
