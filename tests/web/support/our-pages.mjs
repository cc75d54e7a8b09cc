// The pages around the game.

import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { recordEvents } from "./embedding.mjs";

export const openOurs = (browser, name, settings) =>
  browser.open({ url: browser.host.url + name, wait: false, init: recordEvents, reducedMotion: "reduce", ...settings });

export const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** Presses what saves a file, and gives `{ name, bytes }`. */
export async function saved(control) {
  // Chromium drops a page's eleventh download in one second.
  await sleep(110);
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Waits until the builder has made its figure or worksheet. */
export const settled = (page) => page.locator('.result[data-state="idle"]').waitFor();
