// Keeps a waiting pupil's page up to date by asking for it again, and follows it when it leads to a table.
import { currentPath, navigate, reload, request } from "../../ui/browser/platform.ts";
import { REFRESH_MS } from "../pages/refresh.ts";

const partsOf = (page: Document) => [...page.querySelectorAll("[data-live]")];
const headingOf = (page: Document) => page.querySelector("h1")?.textContent;
let shown = partsOf(document).map((part) => part.innerHTML);

async function refresh(): Promise<void> {
  const response = await request(currentPath()).catch(() => null);
  // A refusal, such as a deleted class's, would only be repeated. Its page says why, and asks no more.
  const refused = response && response.status >= 400 && response.status < 500;
  if (response?.redirected || refused) return navigate(response.url);
  const html = response?.ok && (await response.text().catch(() => null));
  if (html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const fresh = partsOf(page).map((part) => part.innerHTML);
    // It has become another page, as when the pupil is removed.
    if (fresh.length !== shown.length || headingOf(page) !== headingOf(document)) return reload();
    // Only what has changed is replaced, so the focus stays where it was.
    for (const [index, part] of partsOf(document).entries()) {
      if (fresh[index] !== shown[index]) part.innerHTML = fresh[index] ?? "";
    }
    shown = fresh;
  }
  setTimeout(refresh, REFRESH_MS.pupil);
}

setTimeout(refresh, REFRESH_MS.pupil);
