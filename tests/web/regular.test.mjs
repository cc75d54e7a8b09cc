// A regular on a phone: the roads, the squeeze, the scorecard and a house's bets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { call, tableIn, useAuthorSite, workedHand } from "./support/embedding.mjs";
import { sizes } from "./support/harness.mjs";
import { replayNatively } from "./support/native.mjs";
import { instant, playRound, recordOf } from "./support/play.mjs";

const browser = useAuthorSite();
const phone = { size: sizes.phone, touch: true };

test("free hands start the roads, and a mark tells its round", async () => {
  const table = await browser.open({ ...phone, options: { ...instant, seed: 3, chips: 100 } });
  await table.press("Menu");
  await table.press("Free hands");
  await playRound(table);
  await table.screenshot("regular-roads");
  await table.press("Bead plate");
  await assertAccessible(table.page);
  while (await table.offers("Later")) await table.press("Later");
  assert.match(await table.text(), /Round 7[^]*on Banker/);
});

test("a finger bends the close-up card from its side, and the dealer calls it", async () => {
  const table = await browser.open({
    size: sizes.phone,
    options: { ...instant, cards: workedHand, chips: 1000, table: "big" },
  });
  await table.key("4");
  await playRound(table, "Bet on Player");
  const card = await table.button("Turn Player card 1").boundingBox();
  assert.ok(card.width >= 0.6 * sizes.phone.width, `${card.width} px`);
  await table.page.mouse.move(card.x + 10, card.y + card.height / 2);
  await table.page.mouse.down();
  await table.page.mouse.move(card.x + 10 + card.width * 0.6, card.y + card.height / 2, { steps: 6 });
  await table.idle();
  await table.screenshot("regular-squeeze");
  assert.match(await table.spoken(), /Four sides/);
  await table.page.mouse.up();
  await table.idle();
  assert.match(await table.text(), /Player: a card face down/);
  await assertAccessible(table.page);
});

test("a scorecard lasts through a reload, is in My games, and replays natively", async () => {
  const table = await browser.open(phone);
  await table.press(/^Score$/);
  for (const name of ["Banker won", "Player won", /^Tie$/, "Undo", "Player won"]) await table.press(name);
  await assertAccessible(table.page);
  await table.reload();
  assert.match(await table.text(), /Round 4: who won/);

  await table.press("More");
  await table.page.getByLabel("Name of this shoe").fill("Table <8>");
  await assertAccessible(table.page);
  await table.page.getByLabel("Add results").fill("bbt");
  await table.key("Enter");
  await table.screenshot("regular-score");
  assert.equal(replayNatively(await recordOf(table)).summary.rounds, 6);
  await table.press("Menu");
  await table.press("My games");
  assert.match(await table.text(), /Table <8>/);
});

test("Tables sets up Macau, and My play sums the bets", async () => {
  const table = await browser.open({ options: { ...instant, seed: 3 } });
  await table.press("Tables");
  await assertAccessible(table.page);
  for (const name of ["Macau", "Tables", "Your own table", "Side bets and their pays"]) await table.press(name);
  await assertAccessible(table.page);
  await table.key("Escape");
  await table.key("Escape");
  await playRound(table, /Small 6/);
  await table.press("Menu");
  await table.press("My play");
  assert.match(await table.text(), /Small 6/);
  await assertAccessible(table.page);
});

test("the element shows the roads, the chart and a scorecard alone", async () => {
  const { page } = await browser.openPage(
    `<main><h1>Roads</h1><baccarat-table id="roads" mode="roads" results="BBPBPPPT"></baccarat-table>
     <baccarat-table id="chart" mode="chart"></baccarat-table>
     <baccarat-table id="score" mode="score" results="BP"></baccarat-table></main>`,
  );
  const roads = await tableIn(page, "#roads");
  await roads.press("Earlier");
  assert.match(await roads.text(), /Round 6/);
  const chart = await tableIn(page, "#chart");
  await chart.press("Drawing chart");
  assert.match(await chart.spoken(), /Banker has \d, and Player/);
  await (await tableIn(page, "#score")).press("Banker won");
  assert.equal((await call(page, "#score", "send", "tie")).results, "BPBT");
  await assertAccessible(page);
});
