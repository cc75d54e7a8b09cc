// The tournament in a real browser. tests/app has its finer points.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { call, tableIn, useAuthorSite } from "./support/embedding.mjs";
import { replayNatively } from "./support/native.mjs";

const browser = useAuthorSite();

test("a page plays a heat, and its record replays natively to the same standings", async () => {
  const { page } = await browser.openPage(
    `<main><h1>Cup</h1><baccarat-table id="cup" mode="tournament" seed="7" speed="instant"></baccarat-table></main>`,
  );
  await tableIn(page);
  let state = await call(page, "#cup", "state");
  while (!state.done) {
    await call(page, "#cup", "send", "bet banker 100");
    state = await call(page, "#cup", "send", "deal");
  }
  assert.equal(state.hand, state.hands);
  assert.deepEqual(replayNatively(await call(page, "#cup", "record")).standings, state.standings);
  await assertAccessible(page);
});

test("on a phone, a challenge keeps its bet through a reload, and its link gives the same table", async () => {
  const options = { mode: "tournament", seed: "7", speed: "instant" };
  const table = await browser.open({ options, size: { width: 390, height: 664 }, touch: true });
  await table.press("Take your seat");
  const opening = await table.text();
  await table.press("Bet on Player");
  await table.reload();
  await assertAccessible(table.page);
  await table.press("Bet 500 on Player");
  assert.match(await table.spoken(), /You are \d\w\w, with .*hand 2 of 18/s);

  await table.press("Rules and more");
  await table.press("Challenge a friend");
  const friend = await browser.open({ url: await table.page.getByRole("textbox").inputValue() });
  await friend.key("d");
  const standings = (text) => text.match(/^1st: .*/gm);
  assert.equal(standings(opening).length, 7);
  assert.deepEqual(standings(await friend.text()), standings(opening));
});
