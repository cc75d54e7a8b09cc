// Several games and several tabs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { sizes, useBrowser } from "./support/harness.mjs";
import { endOf, replayNatively } from "./support/native.mjs";
import { instant, playRound, recordOf } from "./support/play.mjs";
import { shows } from "./support/replay.mjs";
import { fillStorage, listedGames, openMyGames, storedEntries, withStorage } from "./support/storage.mjs";

const browser = useBrowser();
const open = (settings) => browser.open({ options: instant, size: { width: 900, height: 640 }, ...settings });
const anotherTab = (table, settings) => open({ context: table.page.context(), ...settings });
const release1 = JSON.parse(readFileSync(new URL("samples/storage-release-1-tabs.json", import.meta.url)));

const roundsOf = async (table) => endOf(await recordOf(table)).rounds;
const savedHeads = async (table) => Object.keys(await storedEntries(table)).filter((key) => key.endsWith(":head"));

/** The D key does whatever comes next. With no bet to repeat, that is to watch a round or take a new shoe. */
async function pressDeal(table, times) {
  await table.page.evaluate((count) => {
    for (let i = 0; i < count; i++)
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "d", bubbles: true }));
  }, times);
  await table.idle();
}

test("a game played on in one tab is not lost by a bet in an older one", async () => {
  const first = await open();
  await first.press("Buy chips");
  await pressDeal(first, 3);
  const second = await anotherTab(first);
  assert.equal(await roundsOf(second), 3);
  for (let batch = 0; batch < 5; batch++) await pressDeal(first, 10);
  const record = await recordOf(first);
  assert.equal(endOf(record).rounds, 53);
  await first.page.close();

  await second.page
    .getByText("Round 53")
    .or(second.page.getByText("has caught up"))
    .first()
    .waitFor({ state: "attached" });
  await second.idle();
  await second.press("Bet on Banker");
  await second.page.close();
  const later = await anotherTab(first);
  assert.equal(await recordOf(later), record.replace(/^end /m, "bet banker 25\nend "));
  assert.deepEqual(await openMyGames(later), ["53 rounds, 1,000 in chips"]);
});

test("six more tabs of a long game take no more room, and the first tab goes on saving", async () => {
  const options = { ...instant, table: "big", seed: "9", chips: "1000" };
  const first = await open({ options });
  await pressDeal(first, 200);
  await first.page.waitForFunction(() => Object.values(localStorage).some((value) => value.startsWith("z")));
  const rounds = await roundsOf(first);
  const size = async () => JSON.stringify(await storedEntries(first)).length;
  const before = await size();
  for (let tab = 0; tab < 6; tab++) {
    const other = await anotherTab(first, { options });
    await other.press("Bet on Tie");
  }
  assert.equal((await savedHeads(first)).length, 1);
  assert.ok((await size()) < before + 2000, "the tabs made copies");

  await shows(first, /Seat 4, you.*150/);
  await first.press("Undo");
  await first.press("Clear");
  await pressDeal(first, 1);
  assert.doesNotMatch(await first.text(), /Not saving/);
  await first.reload();
  assert.equal(await roundsOf(first), rounds + 1);
  assert.equal((await savedHeads(first)).length, 1);
});

test("a tab that missed the news keeps its game beside the other, and says so", async () => {
  const first = await open();
  await playRound(first);
  const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
  const second = await anotherTab(first, { init: deaf });
  await playRound(first, "Bet on Player");
  await playRound(first, "Bet on Player");
  await playRound(second, "Bet on Tie");
  assert.match(await second.text(), /another tab.*two games/);

  const records = [await recordOf(first), await recordOf(second)];
  await first.reload();
  await second.reload();
  assert.deepEqual([await recordOf(first), await recordOf(second)], records);
  const third = await anotherTab(first);
  assert.match((await listedGames(third)).join("|"), /^2 rounds, .*\|3 rounds, /);
  await third.press("Resume: 3 rounds");
  await third.button("Menu").waitFor();
  await third.idle();
  assert.equal(await recordOf(third), records[0]);
});

test("a hidden tab catches up when it is shown", async () => {
  const first = await open();
  await playRound(first);
  const init = () => Object.defineProperty(document, "hidden", { get: () => window.isHidden === true });
  const second = await anotherTab(first, { init });
  await second.page.evaluate(() => (window.isHidden = true));
  await playRound(first);
  assert.equal(await roundsOf(second), 1);
  await second.page.evaluate(() => {
    window.isHidden = false;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await second.page.getByText("has caught up").first().waitFor({ state: "attached" });
  await second.idle();
  assert.equal(await recordOf(second), await recordOf(first));
});

test("opening the site or a link stores nothing until someone plays", async () => {
  const everything = (table) => table.page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]);
  const site = await open();
  const link = await anotherTab(site, { options: { ...instant, seed: "5", chips: "200", table: "big" } });
  for (const table of [site, link]) assert.deepEqual(await everything(table), [{}, {}]);
  await playRound(site);
  const stored = await storedEntries(site);
  assert.deepEqual(await everything(await anotherTab(site)), [stored, {}]);
});

test("on a phone, New game keeps the old one, to resume, download or delete", async () => {
  const table = await open({ size: sizes.phone, touch: true });
  await playRound(table);
  await playRound(table);
  const old = await recordOf(table);
  await table.press("Menu");
  await table.press("New game");
  await table.reload();
  assert.ok(await table.offers("My games"), "the welcome does not mention the old game");
  await playRound(table);

  assert.equal((await openMyGames(table)).length, 2);
  await assertAccessible(table.page);
  assert.equal((await table.download("Download: 2 rounds")).text, old);
  await table.press("Delete: 1 round");
  await table.press("Keep it");
  await table.press("Resume: 2 rounds");
  await table.button("Menu").waitFor();
  await table.idle();
  await table.reload();
  assert.equal(await recordOf(table), old);

  await openMyGames(table);
  await table.press("Delete: 1 round");
  await table.press("Delete the game");
  assert.equal((await listedGames(table)).length, 1);
  assert.equal(await recordOf(await anotherTab(table)), old);
});

test("all that release 1 stored is listed, and each game opens whole", async () => {
  const table = await open({ timezoneId: "Asia/Macau", ...withStorage(browser.host, release1.entries) });
  assert.deepEqual((await listedGames(table)).sort(), release1.titles);
  assert.match(await table.text(), /^26 Dec 2026, 17:0\d$/m);
  assert.match(await table.text(), /set up with "chips=200 seed=5"/);
  assert.deepEqual(await storedEntries(table), release1.entries);
  for (const end of release1.ends) {
    const { text } = await table.download(`Download: ${end.rounds} round`);
    assert.deepEqual(endOf(text), end);
    assert.equal(replayNatively(text).digest, end.digest);
  }
  await table.press("Resume: 53 rounds");
  await table.button("Menu").waitFor();
  await table.idle();
  await playRound(table);
  await table.reload();
  assert.equal(await roundsOf(table), 54);
});

test("a full store says how to free it, and saves again as soon as a game is deleted", async () => {
  const table = await open(withStorage(browser.host, release1.entries));
  await listedGames(table);
  await table.press("New game");
  await fillStorage(table);
  await playRound(table);
  assert.match(await table.text(), /storage is full\. Delete a game in My games/);
  await table.press("My games");
  await listedGames(table);
  await table.press("Delete: 53 rounds");
  await table.press("Delete the game");
  await table.press("Close");
  assert.doesNotMatch(await table.text(), /Not saving/);
  const record = await recordOf(table);
  await table.reload();
  assert.equal(await recordOf(table), record);
});
