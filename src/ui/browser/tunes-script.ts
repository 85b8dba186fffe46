// The synthesiser. Sound is off until asked for, so it is loaded only then.
import type { Sound } from "../match/view.ts";

/** The notes of each sound in hertz, and the seconds that each lasts. */
const tunes: Record<Sound, [number[], number]> = {
  roll: [[190, 260, 170, 230], 0.06],
  hop: [[520], 0.05],
  up: [[392, 494, 587, 784], 0.1],
  down: [[587, 494, 392, 294, 220], 0.09],
  point: [[784, 1047], 0.11],
  win: [[523, 659, 784, 1047, 784, 1047], 0.13],
};

/** Each sound comes with its delay in milliseconds. */
export function playTunes(audio: AudioContext, sounds: readonly (readonly [Sound, number])[]): void {
  for (const [sound, delay] of sounds) {
    const [notes, lasts] = tunes[sound];
    for (const [index, note] of notes.entries()) playNote(audio, note, delay / 1000 + index * lasts, lasts);
  }
}

function playNote(audio: AudioContext, frequency: number, delay: number, lasts: number): void {
  const begins = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.2, begins).exponentialRampToValueAtTime(0.001, begins + 1.5 * lasts);
  tone.connect(volume).connect(audio.destination);
  tone.start(begins);
  tone.stop(begins + 1.5 * lasts);
}
