// Keeps the part of a page that has `data-socket` up to date: whenever that socket speaks, the page is asked for again.
import morphdom from "morphdom";
import Socket from "partysocket/ws";
import { currentPath, navigate, request } from "../../ui/browser/platform.ts";
import { REFRESH_MS } from "./refresh.ts";

const LIVE_PART = "[data-socket]";

export function followClass(afterUpdate = () => {}): void {
  const root = document.querySelector<HTMLElement>(LIVE_PART);
  if (!root?.dataset.socket) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isAsking = false;
  let isBehind = false;

  /** One request at a time, so that an old page never lands on top of a newer one. */
  const refresh = async () => {
    isBehind = true;
    if (isAsking) return;
    isAsking = true;
    clearTimeout(timer);
    while (isBehind) {
      isBehind = false;
      await update(root);
    }
    isAsking = false;
    afterUpdate();
    // Time alone changes some things, and some networks let no socket through.
    timer = setTimeout(refresh, socket.readyState === Socket.OPEN ? REFRESH_MS.withSocket : REFRESH_MS.withoutSocket);
  };
  // Only a server has classes, so this socket need not go through the platform.
  const address = new URL(root.dataset.socket, document.URL).href.replace(/^http/, "ws");
  const socket = new Socket(address, [], { maxReconnectionDelay: REFRESH_MS.withSocket });
  socket.addEventListener("message", refresh);
  timer = setTimeout(refresh, REFRESH_MS.withoutSocket);
}

async function update(root: HTMLElement): Promise<void> {
  const response = await request(currentPath()).catch(() => null);
  // A refusal, such as a deleted class's, would only be repeated. Its page says why, and asks no more.
  if (response && response.status >= 400 && response.status < 500) return navigate(response.url);
  const html = response?.ok && (await response.text().catch(() => null));
  const fresh = html && new DOMParser().parseFromString(html, "text/html").querySelector(LIVE_PART);
  const focused = document.activeElement;
  // Elements are patched where they stand, so tokens glide and the focus stays.
  if (fresh) morphdom(root, fresh, { onBeforeElUpdated: keepLocalState });
  // But one that had to be moved, to make way for another, loses the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

function keepLocalState(shown: HTMLElement, fresh: HTMLElement): boolean {
  if (shown instanceof HTMLDetailsElement) fresh.toggleAttribute("open", shown.open);
  // A field keeps what has been typed or chosen in it.
  return !shown.matches("noscript, input:not([type=hidden]), select");
}
