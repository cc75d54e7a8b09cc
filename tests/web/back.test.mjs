// The browser's Back, Forward and reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import { tableIn, useAuthorSite } from "./support/embedding.mjs";
import { instant } from "./support/play.mjs";
import { shows } from "./support/replay.mjs";

const browser = useAuthorSite();
const open = () => browser.open({ options: instant, size: { width: 900, height: 640 } });
const dialogs = (table) => table.page.getByRole("dialog").count();
const tabOf = (table) => table.page.locator("#mirror nav [aria-current]").first().textContent();

async function go(table, steps, text) {
  await table.page.evaluate((count) => history.go(count), steps);
  await shows(table, text);
}

test("Back leaves a lesson for its list and the list for the table, and Forward and reload return to the step", async () => {
  const table = await open();
  const address = table.page.url();
  await table.press("Learn");
  await table.press("Start lesson 1");
  await shows(table, "Step 1 of");
  await table.press("Next");
  await table.reload();
  await shows(table, "Step 2 of");

  await go(table, -1, "Start lesson 1");
  await go(table, -1, "Buy chips: lay");
  assert.equal(table.page.url(), address);
  await go(table, 2, "Step 2 of");
});

test("Back closes one dialog at a time, and passes over those that were closed by hand", async () => {
  const table = await open();
  await table.press("Buy chips");
  await table.press("Odds");
  await table.press("Menu");
  await table.press("My games");
  await table.press("Delete: 0 rounds");
  await go(table, -1, "Resume: 0 rounds");
  await go(table, -1, "Tables");
  assert.deepEqual([await dialogs(table), await tabOf(table)], [0, "Odds"]);

  for (let times = 0; times < 2; times++) {
    await table.press("Menu");
    await table.press("Close");
  }
  await go(table, -1, "Bet on Banker");
  await table.page.goBack();
  await table.page.waitForURL("about:blank");
});

test("Back closes the page's own dialogs too", async () => {
  const table = await open();
  await table.press("Replay");
  await table.press("Paste");
  await table.page.locator("dialog").waitFor();
  await table.page.evaluate(() => history.back());
  await table.page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await tabOf(table), "Replay");
});

test("an embedded table never touches its page's history", async () => {
  const frame = `<iframe src="${browser.host.url}?mode=lesson&speed=instant" width="700" height="500"></iframe>`;
  const { page } = await browser.openPage(`<baccarat-table speed="instant" persist></baccarat-table>${frame}`);
  const before = await page.evaluate(() => history.length);
  const game = await tableIn(page);
  await game.press("Menu");
  const lessons = await tableIn(page, "body > iframe");
  await lessons.press("Start lesson 1");
  for (const { frame: inside } of [game, lessons])
    assert.deepEqual(await inside.evaluate(() => [history.length, history.state]), [before, null]);
});
