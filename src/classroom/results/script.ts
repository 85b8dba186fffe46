// Keeps a page of results up to date by asking for it again. Morphing changes only what differs, so the focus stays.
import morphdom from "morphdom";
import { navigate, request } from "../../ui/browser/host.ts";

const EVERY_MS = 2000;

/** What the teacher has typed, chosen or unfolded is hers to keep. */
function keepHerChanges(shown: HTMLElement, fresh: HTMLElement): boolean {
  if (shown.tagName === "DETAILS") fresh.toggleAttribute("open", shown.hasAttribute("open"));
  return !shown.matches("input:not([type=hidden]), select, textarea");
}

async function refresh(shown: HTMLElement, from: string): Promise<void> {
  const response = await request(from);
  // A refusal, such as a deleted class's, would only be repeated. Its page says why, and asks no more.
  if (response.status >= 400 && response.status < 500) return navigate(from);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById(shown.id);
  if (fresh) morphdom(shown, fresh, { onBeforeElUpdated: keepHerChanges });
}

function keepFresh(): void {
  const shown = document.getElementById("live-page");
  const from = shown?.dataset.from;
  if (!from) return;
  setTimeout(async () => {
    // With no connection it simply tries again.
    if (!document.hidden) await refresh(shown, from).catch(() => {});
    keepFresh();
  }, EVERY_MS);
}

keepFresh();
