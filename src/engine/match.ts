import { ok, type Result } from "./result.ts";
import type { Draw, GameTypes, Rules, Seat } from "./rules.ts";

/** A match that gets this far ends with no winner. */
const MAX_STEPS = 20_000;

export interface Match<G extends GameTypes = GameTypes> {
  setup: G["setup"];
  material?: G["material"];
  state: G["state"];
  /** What the last move caused. */
  events: readonly G["event"][];
  steps: number;
  /** How many of the steps each seat made. */
  moves: readonly number[];
  winners: readonly Seat[] | null;
}

export function openMatch<G extends GameTypes>(
  rules: Rules<G>,
  { setup, material }: Pick<Match<G>, "setup" | "material">,
  seats: number,
  draw: Draw,
): Match<G> {
  const state = rules.start(setup, seats, draw, material);
  return { setup, material, state, events: [], steps: 0, moves: Array(seats).fill(0), winners: rules.winners(state) };
}

export function moversOf<G extends GameTypes>(rules: Rules<G>, match: Match<G>): readonly Seat[] {
  return match.winners ? [] : rules.movers(match.state);
}

/** Plays the move of a seat that is one of the movers. */
export function advance<G extends GameTypes>(
  rules: Rules<G>,
  match: Match<G>,
  { seat, move }: { seat: Seat; move: G["move"] },
  draw: Draw,
): Result<Match<G>, G["problem"]> {
  const played = rules.play(match.setup, match.state, seat, move, draw, match.material);
  if (!played.ok) return played;
  const { state, events } = played.value;
  const steps = match.steps + 1;
  const moves = match.moves.map((count, other) => (other === seat ? count + 1 : count));
  const winners = rules.winners(state) ?? (steps < MAX_STEPS ? null : []);
  return ok({ setup: match.setup, material: match.material, state, events, steps, moves, winners });
}
