import type { Table } from "../../../tables/model/table.ts";
import type { Guess } from "../rules.ts";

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

/** The fields of the start page that would ask for a setup again. */
export function choicesOf({ attempts, guesser, forgiving }: Guess["setup"]): { intentos: number; modo: string } {
  if (guesser === "player") return { intentos: attempts, modo: "jugador" };
  return { intentos: attempts, modo: forgiving ? "perdon" : "programa" };
}
