// A board being drawn, and what each of the workshop's forms does to it. The server and the script share this.

import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { Draw } from "../../../engine/rules.ts";
import { isLongName, printable } from "../../../tables/names.ts";
import { type Fields, withQuery } from "../../../web/view.ts";
import type { Board, Jump } from "../board/board.ts";
import { jumpsOf, MAX_JUMPS, withJumps } from "../board/board.ts";
import { classic } from "../board/classic.ts";
import { generateBoard } from "../board/generator.ts";
import { makeLink } from "../board/link.ts";
import { WORKSHOP } from "../paths.ts";
import { planOf } from "../plan.ts";
import { parseRuleFields } from "../rule-fields.tsx";

/** Its board may have problems, but every jump on it can be drawn. */
export interface Draft {
  board: Board;
  players: number;
  /** The first square of two: where a new jump starts, or the end of one that is to move. */
  picked?: number;
}

export type EditProblem = "two_squares" | "full" | "long_name";

/** The jump that a square picks up: the one that starts there, or else one that ends there. */
export function jumpHeldAt(board: Board, square: number | undefined): Jump | undefined {
  const jumps = jumpsOf(board);
  return jumps.find(([from]) => from === square) ?? jumps.find(([, to]) => to === square);
}

export function isSquare({ squares }: Board, square: number): boolean {
  return Number.isInteger(square) && square >= 1 && square <= squares;
}

export function canBeDrawn(board: Board, [from, to]: Jump): boolean {
  return from !== to && isSquare(board, from) && isSquare(board, to);
}

export function playersOf({ jugadores }: Fields): number {
  return [3, 4].find((players) => `${players}` === jugadores) ?? 2;
}

function queryOf({ board, players, picked }: Draft) {
  return { tablero: makeLink(board), jugadores: players === 2 ? undefined : players, elegida: picked };
}

export function pathOfDraft(draft: Draft, more = {}): string {
  return withQuery(WORKSHOP, { ...queryOf(draft), ...more });
}

export function edit(draft: Draft, fields: Fields, random: Draw): Result<Draft, EditProblem> {
  const { board, players } = draft;
  const become = (next: Board) => ok({ board: next, players });
  if (fields.casilla) return pick(draft, Number(fields.casilla));
  if (fields.quitar) {
    const kept = jumpsOf(board).filter((_, index) => `${index}` !== fields.quitar);
    return become(withJumps(board, kept));
  }

  switch (fields.accion) {
    case "poner":
      return add(draft, [Number(fields.desde), Number(fields.hasta)]);
    case "ajustar":
      return adjust(draft, fields);
    case "vaciar":
      return become(withJumps(board, []));
    case "clasico":
      return become(classic);
    case "azar": {
      const generated = generateBoard(planOf({ squares: board.squares, rules: board.rules }), random);
      return become(generated.ok ? withJumps(board, jumpsOf(generated.value)) : board);
    }
    default:
      return become(board);
  }
}

function pick(draft: Draft, square: number): Result<Draft, EditProblem> {
  const { board, players, picked } = draft;
  if (square === picked || !isSquare(board, square)) return ok({ board, players });
  if (picked === undefined) return ok({ board, players, picked: square });
  const held = jumpHeldAt(board, picked);
  if (!held) return add(draft, [picked, square]);

  const moved: Jump = held[0] === picked ? [square, held[1]] : [held[0], square];
  if (!canBeDrawn(board, moved)) return ok({ board, players, picked: square });
  const jumps = jumpsOf(board).map((jump) => (jump === held ? moved : jump));
  return ok({ board: withJumps(board, jumps), players });
}

function add({ board, players }: Draft, jump: Jump): Result<Draft, EditProblem> {
  if (!canBeDrawn(board, jump)) return refuse("two_squares");
  if (jumpsOf(board).length >= MAX_JUMPS) return refuse("full");
  return ok({ board: withJumps(board, [...jumpsOf(board), jump]), players });
}

function adjust({ board: { snakes, ladders } }: Draft, fields: Fields): Result<Draft, EditProblem> {
  const name = printable(fields.nombre ?? "").normalize();
  if (isLongName(name)) return refuse("long_name");
  const { squares, rules } = parseRuleFields(fields);
  const board: Board = { format: 1, ...(name && { name }), squares, snakes, ladders, rules };
  const fitting = jumpsOf(board).filter((jump) => canBeDrawn(board, jump));
  return ok({ board: withJumps(board, fitting), players: playersOf(fields) });
}
