// The page's side of the service worker. A new version waits until the visitor is on the home page, or has left.

/**
 * A page that has just been shown asks for its manifest and icon. Such a request restarts the old service worker if it
 * comes while that is handing over, and Chromium then puts the new one off for minutes.
 */
const SETTLE_MS = 1500;

const atHome = () => /^(#\/(\?.*)?)?$/.test(location.hash);

/** Installs the service worker, and gives the function to call whenever the home page is shown. */
export function keepOffline(): () => void {
  // Browsers have none over plain HTTP, and refuse one where storage is blocked. The site then needs its network.
  const registering = navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);

  async function takeUpdate(): Promise<void> {
    await new Promise((settled) => setTimeout(settled, SETTLE_MS));
    const waiting = (await registering)?.waiting;
    if (!waiting || !navigator.serviceWorker.controller || !atHome()) return;
    navigator.serviceWorker.oncontrollerchange = () => atHome() && location.reload();
    waiting.postMessage("take over");
  }

  registering?.then((registration) => {
    const follow = () => registration?.installing?.addEventListener("statechange", takeUpdate);
    registration?.addEventListener("updatefound", follow);
    follow();
  });

  return async () => {
    await takeUpdate();
    // An installed app may stay open for weeks, and the browser looks for a new version only when it loads.
    await (await registering)?.update().catch(() => {});
  };
}
