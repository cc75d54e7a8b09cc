// A person's own bets, from the Odds screen to the table, and an author's, from a file to a page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { tableIn, useAuthorSite } from "./support/embedding.mjs";
import { root } from "./support/harness.mjs";
import { baccarat } from "./support/native.mjs";
import { openOurs } from "./support/our-pages.mjs";

const browser = useAuthorSite();
const betsPath = path.join(root, "tests/fuzz/seeds/bets/version-1.txt");

async function type(table, name, text) {
  await table.frame.getByRole("textbox", { name }).fill(text);
  await table.idle();
}

test("on a phone, a bet is found, changed, priced as it is typed, kept through a reload and played", async () => {
  const table = await browser.open({
    options: { cards: "4H 4C 5H KD 2S", speed: "instant" },
    size: { width: 390, height: 664 },
    touch: true,
  });
  await table.press("Odds");
  await type(table, "Find a bet", "dragon 7");
  assert.doesNotMatch(await table.text(), /Panda 8/);
  await table.press(/^Three-card 7 \(Dragon 7\)/);
  assert.match(await table.text(), /Pays: 40 to 1, Chance: 2\.2534%/);
  await table.screenshot("bet-returns");
  await table.press("Change this bet");
  await type(table, "Title", "Suited nine");
  await type(table, "Line 1: condition", "player.suited and player.start =");
  assert.match(await table.text(), /stops before it is complete/);
  await table.reload();
  await table.press("Odds");
  await type(table, "Line 1: condition", "player.suited and player.start = 9");
  await assertAccessible(table.page);
  await table.screenshot("bet-workshop");
  const { text } = await table.download("Download");
  const { bets } = JSON.parse(baccarat(["bets", "check", "-", "--json"], text).output);
  assert.ok((await table.text()).includes(`House edge ${(100 * bets["suited-nine"].house_edge).toFixed(2)}%`));

  for (const name of ["Take to the table", "Buy chips"]) await table.press(name);
  if (!(await table.offers(/Suited nine/))) await table.press(/^Side bets/);
  await table.press(/Suited nine/);
  await table.screenshot("bet-on-felt");
  if (await table.offers("Close")) await table.press("Close");
  await table.press("Deal");
  await table.reload();
  assert.match(await table.text(), /Suited nine/);
});

test("a page shows one bet of its own file in a paragraph's room", async () => {
  const address = `data:,${encodeURIComponent(readFileSync(betsPath, "utf8"))}`;
  const { page } = await browser.openPage(
    `<baccarat-table mode="odds" bet="Royal suit" bets="${address}"></baccarat-table>`,
  );
  const table = await tableIn(page);
  assert.match(await table.text(), /^Royal suit$[^]*House edge: 6\.4597%/m);
  assert.doesNotMatch(await table.text(), /Simulator/);
  assert.ok((await page.locator("baccarat-table").boundingBox()).height <= 300);
  await table.screenshot("bet-alone");
});

test("the builder takes a file of bets, and names the line of a mistake in one", async () => {
  const { page } = await openOurs(browser, "builder.html");
  await page.getByRole("radio", { name: "Odds", exact: true }).check();
  await page.getByLabel("A file of your own bets").setInputFiles(betsPath);
  await page.getByLabel("Show one bet alone").fill("ox-six");
  await page.frameLocator("#preview iframe").getByText("House edge: 10.3376%").waitFor({ state: "attached" });
  const buffer = Buffer.from("baccarat-bets 1\nbet a\npays 1 if dealer.wins\n");
  await page.getByLabel("A file of your own bets").setInputFiles({ name: "bad.txt", mimeType: "text/plain", buffer });
  await page.locator("#problem").getByText("Line 3").waitFor();
});
