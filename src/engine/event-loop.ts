/** Long enough to get work done, and short enough that nobody notices the wait. */
const SLICE_MS = 8;

/** Time slicing. A long loop awaits the returned function at each turn, and so lets other work run now and then. */
export function timeSlicer(): () => Promise<void> | undefined {
  let sliceEnds = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < sliceEnds) return;
    return new Promise((resume) => setTimeout(resume)).then(() => {
      sliceEnds = performance.now() + SLICE_MS;
    });
  };
}
