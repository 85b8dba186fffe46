// The mouse, the keyboard and the focus.
import type { LiveTable } from "./live-table.ts";

/** A second click this soon is the other half of a double click, not a press of its own. */
const DOUBLE_CLICK_MS = 250;

export function listenToForms(table: LiveTable): void {
  let lastClick = 0;
  document.addEventListener("click", (event) => {
    const doubled = event.detail === 2 && event.timeStamp - lastClick < DOUBLE_CLICK_MS;
    lastClick = event.timeStamp;
    if (doubled && event.target instanceof Element && event.target.closest("[type=submit]")) event.preventDefault();
  });

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || form.method !== "post" || "native" in form.dataset || !table.live) return;
    event.preventDefault();
    const fields = Object.fromEntries(
      Array.from(new FormData(form, event.submitter), ([name, value]) => [name, `${value}`]),
    );
    if ("seats" in form.dataset) table.arrange(fields);
    else table.press(fields);
  });
}

/** A button's own key presses it. Space and Enter press the main one, when nothing else has the focus. */
export function listenToKeys(): void {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
    const confirms = (event.key === " " || event.key === "Enter") && event.target === document.body;
    const selector = confirms ? "[data-main]" : `[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`;
    const button = document.querySelector<HTMLButtonElement>(`button${selector}:enabled`);
    if (!button) return;
    event.preventDefault();
    button.focus({ preventScroll: true });
    if (!event.repeat) button.click();
  });
}

/** When the focused control goes away or is spent, the main one takes over. */
export function keepFocus(): void {
  const focused = document.activeElement;
  if (focused && focused !== document.body && !focused.matches(":disabled")) return;
  document.querySelector<HTMLElement>("[data-main]:not(:disabled)")?.focus({ preventScroll: true });
}
