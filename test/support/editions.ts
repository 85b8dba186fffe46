// Runs one browser test against the server and against the one file.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { see, visit } from "./browser.ts";
import { openSite } from "./site.ts";

export const PAGE_FILE = pathToFileURL(resolve("dist/ludoteca.html")).href;

/** For `test.each(EDITIONS)("in the %s", async (edition) => ...)`. */
export const EDITIONS = ["server", "file"] as const;

/** A new visitor at a path. The file's visitor has no network. */
export async function visitEdition(
  edition: (typeof EDITIONS)[number],
  path = "/",
  options: Parameters<typeof visit>[1] = {},
) {
  const base = edition === "file" ? `${PAGE_FILE}#` : (await openSite()).url;
  const page = await visit(base + path, { offline: edition === "file", ...options });
  await see(page.locator("main")).toBeVisible();
  return {
    page,
    /** Loads another path, as typing its address would. */
    async go(to: string) {
      await page.goto("about:blank");
      await page.goto(base + to);
      await see(page.locator("main")).toBeVisible();
    },
  };
}

/** The path and query of the page that is shown, in any edition. */
export function pathOf(page: Page): string {
  const { hash, pathname, search } = new URL(page.url());
  return hash.startsWith("#/") ? hash.slice(1).split("#")[0] : pathname + search;
}
