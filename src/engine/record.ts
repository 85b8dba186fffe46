import * as v from "valibot";
import { commitmentOf, secretDraws } from "./chance.ts";
import { advance, type Match, moversOf, openMatch } from "./match.ts";
import { ok, type Result, refuse } from "./result.ts";
import { type Rules, rulesOfVersion, seatRange } from "./rules.ts";

const numbers = v.array(v.number());
const hash = v.pipe(v.string(), v.hexadecimal(), v.length(64), v.toLowerCase());

export const recordSchema = v.object({
  format: v.literal(1),
  game: v.string(),
  /** The version of the game's rules. */
  rules: v.optional(v.number(), 1),
  players: v.array(v.string()),
  setup: v.unknown(),
  material: v.optional(v.unknown()),
  commitment: hash,
  secret: hash,
  opening: numbers,
  steps: v.array(
    v.object({ at: v.pipe(v.string(), v.isoTimestamp()), seat: v.number(), move: v.unknown(), draws: numbers }),
  ),
  /** Null for a match that was replaced or stopped before its end. */
  winners: v.nullable(numbers),
});

export type MatchRecord = v.InferOutput<typeof recordSchema>;

/** The first thing that is wrong with a record. Step 0 is the opening. */
export type Flaw =
  | { code: "rules" | "commitment" | "players" | "setup" | "winners" }
  | { code: "turn" | "move"; step: number }
  | { code: "draws"; step: number; found: number[]; expected: number[] };

const sameNumbers = (a: readonly number[] | null, b: readonly number[] | null) => a?.join() === b?.join();

/** Replays a record from its secret, and compares every draw and the winners with what it claims. */
export function verifyRecord(latest: Rules, record: MatchRecord): Result<Match, Flaw> {
  const rules = rulesOfVersion(latest, record.rules);
  if (!rules) return refuse({ code: "rules" });
  const seats = record.players.length;
  const setup = v.safeParse(
    v.object({ setup: rules.schemas.setup, material: v.optional(rules.schemas.material ?? v.never()) }),
    record,
  );
  if (commitmentOf(record.secret) !== record.commitment) return refuse({ code: "commitment" });
  if (!setup.success) return refuse({ code: "setup" });
  const { min, max } = seatRange(rules, setup.output.setup);
  if (seats < min || seats > max) return refuse({ code: "players" });

  const opening = secretDraws(record.secret, 0);
  let match = openMatch(rules, setup.output, seats, opening.draw);
  if (!sameNumbers(opening.draws, record.opening)) {
    return refuse({ code: "draws", step: 0, found: record.opening, expected: opening.draws });
  }

  for (const claimed of record.steps) {
    const next = verifyStep(rules, match, record.secret, claimed);
    if (!next.ok) return next;
    match = next.value;
  }
  return sameNumbers(match.winners, record.winners) ? ok(match) : refuse({ code: "winners" });
}

function verifyStep(
  rules: Rules,
  match: Match,
  secret: string,
  claimed: MatchRecord["steps"][number],
): Result<Match, Flaw> {
  const step = match.steps + 1;
  if (!moversOf(rules, match).includes(claimed.seat)) return refuse({ code: "turn", step });
  const move = v.safeParse(v.union([rules.lateMoves?.schema ?? v.never(), rules.schemas.move]), claimed.move);
  if (!move.success) return refuse({ code: "move", step });

  const { draw, draws } = secretDraws(secret, step);
  const next = advance(rules, match, { seat: claimed.seat, move: move.output }, draw);
  if (!next.ok) return refuse({ code: "move", step });
  if (sameNumbers(draws, claimed.draws)) return next;
  return refuse({ code: "draws", step, found: claimed.draws, expected: draws });
}
