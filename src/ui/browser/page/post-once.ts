// A form that is on its way is not posted again, however long its answer takes to replace the page.
import { showWaiting } from "../controls.ts";

/** No event tells of a load that was stopped, or that became a download, so the form is freed after this long. */
const GIVE_UP_MS = 10_000;

export function postFormsOnce(): void {
  const posted = new Set<HTMLFormElement>();
  // On the window, this runs after the page's own script, which may have answered the form itself.
  addEventListener("submit", async (event) => {
    const form = event.target;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== "post") return;
    if (posted.has(form)) return event.preventDefault();
    const over = new Promise((resolve) => {
      setTimeout(resolve, GIVE_UP_MS);
      // The Back button may bring this very page back.
      addEventListener("pagehide", resolve, { once: true });
    });
    posted.add(form);
    showWaiting(event.submitter, over);
    await over;
    posted.delete(form);
  });
}
