import type { Table } from "../../tables/table.ts";
import type { Guess } from "./rules.ts";

/** The variables that hidden inputs carry from one move to the next, but for `partida`. */
export function variablesOf({ setup, state, tickets }: Table<Guess>): Record<string, string> {
  return {
    min: `${state.min}`,
    max: `${state.max}`,
    intentos: `${setup.attempts}`,
    jugada: `${state.used + 1}`,
    ticket: tickets[0] ?? "",
  };
}
