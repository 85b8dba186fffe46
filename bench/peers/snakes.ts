// The peers' game: the product's own rules on the same board, so that every server has the same work to do.
import type { Draw, Seat } from "../../src/engine/rules.ts";
import { standardRules } from "../../src/games/snakes/board/board.ts";
import { rules } from "../../src/games/snakes/rules/rules.ts";
import type { SnakesEvent, SnakesState } from "../../src/games/snakes/rules/turn.ts";
import { board } from "../board.ts";

const setup = { board: { ...board, format: 1, squares: 100, rules: standardRules } } as const;

/** What both players are told after each move. */
export interface Told {
  state: SnakesState;
  events: SnakesEvent[];
}

export const start = (): Told => ({ state: rules.start(setup, 2, () => 1), events: [] });

/** After a win, the match simply starts again. */
export function roll(state: SnakesState, seat: Seat, draw: Draw): Told {
  const played = rules.play(setup, state, seat, { type: "roll" }, draw);
  if (!played.ok) throw new Error(played.why.code);
  const won = rules.winners(played.value.state);
  return won ? { ...played.value, state: { ...start().state, turn: 1 - seat } } : played.value;
}
