// Brings the projector to life, and throws confetti at a finale.
import { loadScript } from "../../ui/browser/platform.ts";
import { followClass } from "../pages/follow.ts";

let hasCelebrated = false;

function celebrate(): void {
  if (hasCelebrated || !document.getElementById("finale")) return;
  hasCelebrated = true;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  loadScript<typeof import("../../ui/browser/confetti-script.ts")>("confetti").then(
    ({ throwConfetti }) => throwConfetti(),
    // If the network is down, the finale is shown without it.
    () => undefined,
  );
}

celebrate();
followClass(celebrate);
