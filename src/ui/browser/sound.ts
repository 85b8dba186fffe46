// Short synthesised sounds, off until asked for.
import type { Sound } from "../match/view.ts";
import { recall, remember } from "./storage.ts";

/** The notes of each sound in hertz, and the seconds that each lasts. */
const tunes: Record<Sound, [number[], number]> = {
  roll: [[190, 260, 170, 230], 0.06],
  hop: [[520], 0.05],
  up: [[392, 494, 587, 784], 0.1],
  down: [[587, 494, 392, 294, 220], 0.09],
  point: [[784, 1047], 0.11],
  win: [[523, 659, 784, 1047, 784, 1047], 0.13],
};

let wanted = recall("localStorage", "sound") === "on";
let audio: AudioContext | undefined;

/** Shows the header's button, which is of no use without script. */
export function offerSound(): void {
  const button = document.getElementById("sound");
  if (!button) return;
  button.hidden = false;
  button.setAttribute("aria-pressed", `${wanted}`);
  button.addEventListener("click", async () => {
    wanted = !wanted;
    remember("localStorage", "sound", wanted ? "on" : "off");
    button.setAttribute("aria-pressed", `${wanted}`);
    await wake();
    playSounds([["point", 0]]);
  });
  // Browsers start sound only during a gesture, and iOS interrupts it whenever the screen locks.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });
  // Where the next page shares this one's window, nothing else would end it.
  addEventListener("pagehide", () => {
    audio?.close();
    audio = undefined;
  });
}

async function wake(): Promise<void> {
  if (!wanted) return;
  audio ??= new AudioContext();
  // It is refused during a phone call, and the next gesture tries again.
  if (audio.state !== "running") await audio.resume().catch(() => {});
}

export function playSounds(sounds: readonly (readonly [Sound, number])[]): void {
  // Notes given to a stopped context would all sound together when it resumed.
  if (!wanted || audio?.state !== "running") return;
  for (const [sound, delay] of sounds) {
    const [notes, lasts] = tunes[sound];
    for (const [index, note] of notes.entries()) playNote(note, delay / 1000 + index * lasts, lasts);
  }
}

function playNote(frequency: number, delay: number, lasts: number): void {
  if (!audio) return;
  const begins = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.2, begins).exponentialRampToValueAtTime(0.001, begins + 1.5 * lasts);
  tone.connect(volume).connect(audio.destination);
  tone.start(begins);
  tone.stop(begins + 1.5 * lasts);
}
