import { expect, test } from "vitest";
import { see, visit } from "../support/browser.ts";
import { openSite } from "../support/site.ts";

/** What the test's page keeps of the sound that it makes. */
declare const heard: { context?: AudioContext; notes: number };

test("sound is remembered, and comes back after the system has stopped it", async () => {
  const page = await visit(`${(await openSite()).url}/dados`, { reducedMotion: "reduce" });
  const sound = page.locator("#sound");
  await see(sound).toHaveAttribute("aria-pressed", "false");
  await sound.click();
  await page.addInitScript(() => {
    Object.assign(window, { heard: { notes: 0 } });
    OscillatorNode.prototype.start = function (when) {
      Object.assign(heard, { context: this.context, notes: heard.notes + 1 });
      AudioScheduledSourceNode.prototype.start.call(this, when);
    };
  });
  await page.reload();
  await see(sound).toHaveAttribute("aria-pressed", "true");

  // Sound takes a moment to start, so the first roll may be silent.
  const rollIsHeard = (key: string) =>
    expect
      .poll(() => page.keyboard.press(key).then(() => page.evaluate(() => heard.notes)), { interval: 500 })
      .toBeGreaterThan(0);
  await rollIsHeard("a");
  await page.evaluate(async () => {
    await heard.context.suspend();
    heard.notes = 0;
  });
  await rollIsHeard("b");
  expect(await page.evaluate(() => heard.context.state)).toBe("running");

  await sound.click();
  await page.reload();
  await see(sound).toBeVisible();
  await see(sound).toHaveAttribute("aria-pressed", "false");
});
