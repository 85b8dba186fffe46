// Runs the IndexedDB store in Chromium, and lets a test call it as if it were in the test's own process.

import { randomUUID } from "node:crypto";
import { type Browser, chromium, type Page } from "@playwright/test";
import { buildSync } from "esbuild";
import { afterAll, onTestFinished } from "vitest";
import type * as indexedDb from "../../src/store/indexeddb/store.ts";
import { type Store, StoreError } from "../../src/store/store.ts";
import { findQuickChromium } from "../support/find-browser.ts";

/** No server is there: the browser is handed an empty page for it. */
export const ORIGIN = "http://localhost";

const script = buildSync({
  entryPoints: ["src/store/indexeddb/store.ts"],
  bundle: true,
  globalName: "stores",
  footer: { js: "globalThis.stores = stores" },
  write: false,
}).outputFiles[0].text;

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** The functions that have been passed to a page, which calls them back by their index. */
const callbacks: ((argument: unknown) => unknown)[] = [];

/** Two tabs of a new browser profile. */
export async function openTabs(): Promise<Page[]> {
  browser ??= chromium.launch({ executablePath: findQuickChromium() });
  const context = await (await browser).newContext();
  await context.route(`${ORIGIN}/`, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await context.exposeFunction("callBack", (index: number, argument: unknown) => callbacks[index](argument));
  await context.addInitScript(script);
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await tab.goto(ORIGIN);
  return tabs;
}

/** Calls the function at a path from the page's global object, and stores its result there if `keepAs` is given. */
async function call(tab: Page, path: string[], values: unknown[], keepAs?: string) {
  const args = values.map((value) =>
    typeof value === "function" ? { callback: callbacks.push((argument) => value(argument)) - 1 } : { value },
  );
  const { result, error } = await tab.evaluate(
    async ({ path, args, keepAs }) => {
      const target = path.slice(0, -1).reduce((object, name) => object[name], globalThis);
      // An error would cross without its code.
      const plain = (argument) => (argument instanceof Error ? { ...argument } : argument);
      const values = args.map((arg) =>
        "callback" in arg ? (argument) => globalThis.callBack(arg.callback, plain(argument)) : arg.value,
      );
      try {
        const result = await target[path.at(-1)](...values);
        if (keepAs) globalThis[keepAs] = result;
        return keepAs ? {} : { result };
      } catch (error) {
        return { error: { code: error.code, message: error.message } };
      }
    },
    { path, args, keepAs },
  );
  if (error) throw new StoreError(error.code, error.message);
  return result;
}

/** Opens a store in a tab until the test ends, with one of the functions that the store's module exports. */
export async function storeIn(tab: Page, opener: keyof typeof indexedDb, ...args: unknown[]): Promise<Store> {
  const name = randomUUID();
  await call(tab, ["stores", opener], args, name);
  const remote = (path: string[]) =>
    new Proxy(() => {}, {
      // With a `then`, it would be taken for a promise.
      get: (_, key: string) => (key === "then" ? undefined : remote([...path, key])),
      apply: (_, __, values) => call(tab, path, values),
    });
  const store: Store = remote([name]);
  onTestFinished(() => store.close());
  return store;
}
