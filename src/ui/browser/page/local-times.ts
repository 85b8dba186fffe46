import { formatDateTime, formatTime, localZone } from "../../../i18n/format.ts";
import { withQuery } from "../../match/view.ts";

/** Moves the times that the server drew (ui/time.tsx), and those that it will put in a download, to this browser's zone. */
export function showLocalTimes(): void {
  const lang = document.documentElement.lang === "en" ? "en" : "es";
  for (const time of document.querySelectorAll("time")) {
    const format = "withDate" in time.dataset ? formatDateTime : formatTime;
    // The text node is kept, as Preact may hold on to it.
    if (time.firstChild) time.firstChild.nodeValue = format(lang, time.dateTime);
  }
  for (const note of document.querySelectorAll<HTMLElement>("[data-zone-note]")) note.hidden = true;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-zone-link]")) {
    const [path = "", query] = (link.getAttribute("href") ?? "").split("?");
    link.href = withQuery(path, { ...Object.fromEntries(new URLSearchParams(query)), zona: localZone() });
  }
}
