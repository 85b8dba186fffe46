// Drops the clicks that nobody meant, before any of a page's own code hears them.

/** A second click this soon is the other half of a double click. */
const DOUBLE_CLICK_MS = 400;

export function ignoreStrayClicks(): void {
  let last = Number.NEGATIVE_INFINITY;
  const listener = (event: MouseEvent) => {
    const button = event.target instanceof Element && event.target.closest("[type=submit]");
    if (!event.isTrusted || !button) return;
    if (event.detail === 2 && event.timeStamp - last < DOUBLE_CLICK_MS) event.preventDefault();
    last = event.timeStamp;
  };
  addEventListener("click", listener, { capture: true });
}
