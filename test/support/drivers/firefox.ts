import puppeteer from "puppeteer-core";
import type { Driver } from "./driver.ts";

/** Beyond what Puppeteer turns off already: a test's browser should talk to the test's server alone. */
const QUIET = {
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "browser.region.network.url": "",
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

export async function startFirefox(executablePath: string): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 0,
    extraPrefsFirefox: QUIET,
    // Without this variable, a release of Firefox ignores the setting for its remote settings server.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
  const page = await browser.newPage();
  return {
    open: async (url) => void (await page.goto(url, { timeout: 0 })),
    reload: async () => void (await page.reload({ timeout: 0 })),
    click: (selector) => page.click(selector),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}
