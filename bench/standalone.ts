// How quickly ludoteca.html answers on a slow machine: Chromium with its CPU slowed down, and a profile on disk.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "@playwright/test";
import { findChromium } from "../test/support/find-browser.ts";

const SLOWDOWN = 4;
const RUNS = 9;
const FILE = resolve("dist/ludoteca.html");

/** Resolves with the time of the first frame after something matches a selector. Runs in the page. */
const WATCHER = `window.shown = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && (observer.disconnect(), requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});
window.home = shown(".home");`;

async function homePage(page: Page): Promise<number> {
  await page.goto("about:blank");
  await page.goto(pathToFileURL(FILE).href);
  return page.evaluate<number>("home");
}

/** A move is saved before it is shown, so this time includes the write. */
async function roll(page: Page, game: string): Promise<number> {
  await page.locator(".logo").press("Enter");
  await page.locator(`.game-${game} .button.main`).press("Enter");
  await page.locator("#sound").waitFor();
  // A person takes a moment to press.
  await page.waitForTimeout(1000);
  await page.evaluate(`
    window.rolled = shown(".tumbling");
    addEventListener("keydown", (event) => { window.pressed = event.timeStamp }, { capture: true, once: true });`);
  await page.keyboard.press("Space");
  return page.evaluate<number>("rolled.then((at) => at - pressed)");
}

async function measure(name: string, budget: number, once: () => Promise<number>): Promise<void> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) times.push(Math.round(await once()));
  times.sort((a, b) => a - b);
  const median = times[RUNS >> 1] ?? 0;
  console.log(
    `${name}: median ${median} ms (${times[0]} to ${times.at(-1)}), ${(median / budget).toFixed(2)} of its ${budget} ms`,
  );
}

console.log(`${statSync(FILE).size} bytes; CPU slowed ${SLOWDOWN} times; load average ${loadavg()[0]?.toFixed(1)}`);
const profile = mkdtempSync(join(tmpdir(), "ludoteca-"));
const executablePath = process.env.LUDOTECA_BROWSER ?? findChromium();
const browser = await chromium.launchPersistentContext(profile, { executablePath, offline: true });
try {
  const page = await browser.newPage();
  await page.addInitScript(WATCHER);
  await (await browser.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await measure("home page", 1000, () => homePage(page));
  await measure("a roll at dice", 100, () => roll(page, "dice"));
  await measure("a roll at snakes", 100, () => roll(page, "snakes"));
} finally {
  await browser.close();
  rmSync(profile, { recursive: true });
}
