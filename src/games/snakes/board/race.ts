// Without swaps, tokens never affect each other: a match is a race between lone journeys.
import { type Journey, stillPlaying } from "./journey.ts";

export const TURNS_A_MINUTE = 7.5;

/** What to expect of a match. */
export interface Forecast {
  /** Counts the turns of all the players. */
  meanTurns: number;
  /** In order of play. */
  winChance: number[];
}

export function raceOf(journeys: readonly Journey[]): Forecast {
  const rounds = Math.max(...journeys.map(({ finishing }) => finishing.length));
  const winChance = journeys.map(() => 0);
  let meanTurns = 0;
  let playing = 1;

  for (let round = 0; round < rounds; round++) {
    const chances = journeys.map(({ finishing }) => finishing[round] ?? finishing.at(-1) ?? 0);
    // The last round repeats until somebody finishes, so it is played 1 / that chance times on average.
    if (round === rounds - 1) playing /= chances.reduce((anybody, chance) => anybody + (1 - anybody) * chance);
    chances.forEach((chance, place) => {
      meanTurns += playing;
      winChance[place] = (winChance[place] ?? 0) + playing * chance;
      playing *= 1 - chance;
    });
  }
  return { meanTurns, winChance };
}

/** The chance that nobody has won after some turns, counting those of all the players. */
export function stillRacing(journeys: readonly Journey[], turns: number): number {
  const turnsOf = (place: number) => Math.ceil((turns - place) / journeys.length);
  return journeys.reduce((playing, journey, place) => playing * stillPlaying(journey, turnsOf(place)), 1);
}
