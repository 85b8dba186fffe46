// Loaded only when somebody has won.
import confetti from "canvas-confetti";

const VOLLEYS = 5;
const VOLLEY_MS = 380;
const COLOURS = ["#ffcf3f", "#e8452c", "#2b7de9", "#22b573", "#9b5de5", "#ff7eb6"];

/** Fires from both bottom corners, and ends on a burst of stars. Gives a function that clears it all away. */
export function throwConfetti(): () => void {
  // The library's default cannon draws in a worker made from a blob, which the Content Security Policy forbids.
  const fire = confetti.create(undefined, { resize: true, useWorker: false });
  // Speeds and sizes are in pixels, so they grow with the screen.
  const scale = Math.max(0.7, innerHeight / 720);
  const paper = { colors: COLOURS, particleCount: 45, spread: 65, startVelocity: 62 * scale, scalar: 1.3 * scale };
  const tilt = innerWidth > innerHeight ? 35 : 15;
  const volley = () => {
    fire({ ...paper, angle: 90 - tilt, origin: { x: 0, y: 1 } });
    fire({ ...paper, angle: 90 + tilt, origin: { x: 1, y: 1 } });
  };
  const stars = () =>
    fire({ ...paper, colors: ["#ffcf3f", "#ff9f1c"], shapes: ["star"], spread: 360, startVelocity: 28 * scale });

  const timers = Array.from({ length: VOLLEYS }, (_, count) => setTimeout(volley, count * VOLLEY_MS));
  timers.push(setTimeout(stars, VOLLEYS * VOLLEY_MS));
  return () => {
    for (const timer of timers) clearTimeout(timer);
    fire.reset();
  };
}
