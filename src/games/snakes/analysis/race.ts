// Without swaps, tokens never affect each other: a match is a race between lone runs.
import { type SoloRun, stillPlaying } from "./solo.ts";

export const TURNS_A_MINUTE = 7.5;

/** What to expect of a match. */
export interface Forecast {
  /** Counts the turns of all the players. */
  meanTurns: number;
  /** In order of play. */
  winChance: number[];
}

export function raceOf(runs: readonly SoloRun[]): Forecast {
  const rounds = Math.max(...runs.map(({ finishing }) => finishing.length));
  const winChance = runs.map(() => 0);
  let meanTurns = 0;
  let playing = 1;

  for (let round = 0; round < rounds; round++) {
    const chances = runs.map(({ finishing }) => finishing[round] ?? finishing.at(-1) ?? 0);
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
export function stillRacing(runs: readonly SoloRun[], turns: number): number {
  const turnsOf = (place: number) => Math.ceil((turns - place) / runs.length);
  return runs.reduce((playing, run, place) => playing * stillPlaying(run, turnsOf(place)), 1);
}
