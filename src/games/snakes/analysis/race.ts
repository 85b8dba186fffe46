// Without swaps, tokens never affect each other: a match is a race between lone walks.
import { type SoloRun, stillPlaying } from "./solo.ts";

export const TURNS_A_MINUTE = 7.5;

/** What to expect of a match. */
export interface Forecast {
  /** Counts the turns of all the players. */
  meanTurns: number;
  /** In order of play. */
  winChance: number[];
}

export function raceOf(walks: readonly SoloRun[]): Forecast {
  const rounds = Math.max(...walks.map(({ finishing }) => finishing.length));
  const winChance = walks.map(() => 0);
  let meanTurns = 0;
  let playing = 1;

  for (let round = 0; round < rounds; round++) {
    const chances = walks.map(({ finishing }) => finishing[round] ?? finishing.at(-1) ?? 0);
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
export function stillRacing(walks: readonly SoloRun[], turns: number): number {
  const turnsOf = (place: number) => Math.ceil((turns - place) / walks.length);
  return walks.reduce((playing, walk, place) => playing * stillPlaying(walk, turnsOf(place)), 1);
}
