import { onTestFinished, type TestContext } from "vitest";
import type { Driver } from "./drivers/driver.ts";
import { startFirefox } from "./drivers/firefox.ts";
import { startWebKit } from "./drivers/webkit.ts";
import { findFirefox, findWebKit } from "./find-browser.ts";

const browsers = {
  Firefox: { find: findFirefox, start: startFirefox },
  WebKit: { find: findWebKit, start: startWebKit },
};

export const OTHER_BROWSERS = Object.keys(browsers) as (keyof typeof browsers)[];

/** Starts a browser that closes when the test ends. The test is skipped if the browser is not installed. */
export async function startBrowser(name: keyof typeof browsers, { skip }: TestContext): Promise<Driver> {
  const path = browsers[name].find();
  if (!path) return skip(`${name} is not installed`);
  const driver = await browsers[name].start(path);
  onTestFinished(() => driver.close());
  return driver;
}
