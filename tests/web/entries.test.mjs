// What a person has entered outlasts a reload, a full store and another tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/harness.mjs";
import { instant, playRound } from "./support/play.mjs";
import { fillStorage, storedEntries } from "./support/storage.mjs";

const browser = useBrowser();
const open = (options, settings) => browser.open({ options, size: { width: 390, height: 664 }, ...settings });

test("rounds that a full store refused outlast a tap in another tab", async () => {
  const first = await open({ mode: "score" });
  await first.key("b");
  await fillStorage(first);
  for (const key of "ppp") await first.key(key);
  assert.match(await first.text(), /storage is full/);
  await first.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("f")) localStorage.removeItem(key);
  });
  const second = await open({ mode: "score" }, { context: first.page.context() });
  await second.key("t");
  await first.page.bringToFront();
  await first.frame.locator("#mirror").getByText("Both are kept").waitFor({ state: "attached" });
  await first.screenshot("score-parted");
  assert.match(await first.text(), /Round 5: who won/);
  assert.match(await second.text(), /Round 3: who won/);
  const cards = (await storedEntries(first))["natural-nine:1:site:scorecards"].split("\nscorecard ").slice(1);
  assert.deepEqual(
    cards.map((card) => card.match(/(?<=winner )\w/g).join("")),
    ["bt", "bppp"],
  );
});

test("an edited shoe outlasts a change of decks and a reload", async () => {
  const table = await open({ mode: "odds", decks: "3", cards: "A A A A A" });
  const fewerDecks = async () => {
    await table.frame.locator('[data-node^="odds.decks"]').and(table.frame.getByRole("button")).first().focus();
    await table.key("Enter");
  };
  await fewerDecks();
  await table.reload();
  assert.match(await table.text(), /99 of 104/);
  await fewerDecks();
  await table.screenshot("odds-fewer-decks");
  await table.press("Keep editing");
  assert.match(await table.text(), /99 of 104/);
});

test("a drill that was opened from the menu goes on after a reload", async () => {
  const table = await open({ mode: "drill" });
  const activate = async (id) => {
    await table.frame.locator(`[data-node="${id}"]`).focus();
    await table.key("Enter");
  };
  await activate("drill.draw");
  await activate("learn.choice.0");
  const before = await table.text();
  await table.reload();
  assert.equal(await table.text(), before);
});

test("My play counts both of two games from one seeded link", async () => {
  const table = await open({ ...instant, seed: "7", chips: "1000" });
  await playRound(table);
  for (const name of ["Menu", "New game"]) await table.press(name);
  await playRound(table);
  for (const name of ["Menu", "My play"]) await table.press(name);
  await table.frame.getByText("All bets: 2 bets").waitFor({ state: "attached" });
});
