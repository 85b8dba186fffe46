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

/**
 * Resolves in the next turn of the event loop, after waiting input has been read. A timer would do, but it takes a
 * millisecond or more, and a browser slows it to a second in a hidden tab.
 */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
