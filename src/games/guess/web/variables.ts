import type { Table } from "../../../tables/model/table.ts";
import type { PageUrls } from "../../../ui/match/view.ts";
import type { Guess } from "../rules.ts";

/** The variables that hidden inputs carry from one move to the next, all except `partida`. */
export function variablesOf({ setup, state, tickets }: Table<Guess>): Record<string, string> {
  return {
    min: `${state.min}`,
    max: `${state.max}`,
    intentos: `${setup.attempts}`,
    jugada: `${state.used + 1}`,
    ticket: tickets[0] ?? "",
  };
}

/** Only plain binary search has a blackboard. */
export function hasBlackboard({ guesser, forgiving }: Guess["setup"]): boolean {
  return guesser === "program" && !forgiving;
}

/** The blackboard changes nothing in the match, so it is asked for in the page's address. */
export function showsBlackboard(setup: Guess["setup"], { query }: PageUrls): boolean {
  return hasBlackboard(setup) && query.pizarra === "1";
}

/** The fields of the start page that would ask for a setup again. A small range is a button there, so it has none. */
export function choicesOf(setup: Guess["setup"], urls: PageUrls): { intentos?: number; modo: string } {
  const intentos = setup.upTo === undefined ? setup.attempts : undefined;
  if (setup.guesser === "player") return { intentos, modo: "jugador" };
  if (setup.forgiving) return { intentos, modo: "perdon" };
  return { intentos, modo: showsBlackboard(setup, urls) ? "pizarra" : "programa" };
}
