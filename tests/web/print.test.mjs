// A table where it cannot run: on paper, and for readers without scripts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { call, heard, tableIn, useAuthorSite, workedHand } from "./support/embedding.mjs";
import { baccarat } from "./support/native.mjs";
import { overflows } from "./support/our-pages.mjs";
import { print } from "./support/paper.mjs";
import { feltShare } from "./support/pictures.mjs";

const browser = useAuthorSite({ webgl: true });
const hand = `mode="hand" cards="${workedHand}" speed="instant"`;
const figure = (words) =>
  `<figure><script type="application/json">{}</script><figcaption>${words}</figcaption></figure>`;
const lesson = "baccarat-lesson 1\ntitle Mine\nsay My own words\n";
const farDown = "<style>@media screen { .far { margin-top: 4000px } }</style>";

test("a figure is for readers without scripts, and nobody else meets it", async () => {
  const body = `<main><h1>A hand</h1><baccarat-table ${hand}>${figure("Banker wins.")}</baccarat-table></main>`;
  const plain = await browser.openPage(body, { javaScriptEnabled: false });
  assert.equal(await plain.page.getByText("Banker wins.").isVisible(), true);
  const { page } = await browser.openPage(body);
  await tableIn(page);
  assert.equal(await page.getByRole("figure").count(), 0);
  await assertAccessible(page);
});

test("a figure is never taken for an inline lesson or record", async () => {
  const { page } = await browser.openPage(`
    <baccarat-table id="game">${figure("Words")}</baccarat-table>
    <baccarat-table id="list" mode="lesson">${figure("Words")}</baccarat-table>
    <baccarat-table id="bare" mode="lesson">${figure("Words")}<!-- A note -->\n${lesson}</baccarat-table>
    <baccarat-table id="script" mode="lesson">${figure("Words")}<script type="text/plain">${lesson}</script></baccarat-table>
    <baccarat-table id="record" mode="replay">BPPBT${figure("Words")}</baccarat-table>`);
  for (const id of ["#game", "#list"]) await call(page, id, "state");
  for (const id of ["#bare", "#script"]) assert.equal((await call(page, id, "state")).text, "My own words");
  assert.equal((await call(page, "#record", "state")).rounds, 5);
  assert.deepEqual(await heard(page, "error"), []);
});

test("figures print whole, loaded or not, and a lesson's source does not", async () => {
  const long = `${"Many words.<br>".repeat(20)}The end.`;
  const { page } = await browser.openPage(`${farDown}
    <baccarat-table id="near" ${hand} style="height: 200px">${figure(long)}</baccarat-table>
    <baccarat-table class="far" mode="lesson">${lesson}${figure("Not loaded.")}</baccarat-table>`);
  await tableIn(page, "#near");
  const { sheets, picture } = await print(page, "print-figures");
  assert.deepEqual(sheets.join("").split(/\n+/), [...Array(20).fill("Many words."), "The end.", "Not loaded.", ""]);
  assert.equal(await feltShare(page, picture), 0);
});

test("the roads of a whole shoe fit a phone, and print with every result", async () => {
  const shoe = "BBPBPPPTBBBBPBPP".repeat(5);
  const html = baccarat(["figure", "roads", shoe, "--html"]).output;
  const plain = await browser.openPage(html, { javaScriptEnabled: false, size: { width: 390, height: 664 } });
  assert.equal(await overflows(plain.page), false);
  const oneWord = `<baccarat-table mode="roads" results="${shoe}">${figure(shoe + shoe)}</baccarat-table>`;
  const { page } = await browser.openPage(html + oneWord);
  const printed = (await print(page, "print-roads")).sheets.join("").replace(/\s/g, "");
  assert.ok(printed.includes(`:${shoe}.`), printed);
  assert.ok(printed.includes(shoe + shoe), printed);
});

test("without a figure, a loaded table prints its picture and another prints a card of text", async () => {
  const { page } = await browser.openPage(`${farDown}
    <baccarat-table id="near" ${hand} style="max-width: 640px"></baccarat-table>
    <baccarat-table class="far" ${hand} aria-label="The second hand"></baccarat-table>`);
  const table = await tableIn(page, "#near");
  assert.equal(await table.frame.locator("#stage").getAttribute("data-renderer"), "webgl");
  const { sheets, picture } = await print(page, "print-tables");
  assert.ok((await feltShare(page, picture)) > 0.05);
  assert.equal(sheets.length, 1);
  assert.match(sheets[0], new RegExp(`^The second hand\\s+${workedHand}\\s+Try this table at 127.*/page.html`));

  await table.press("Next");
  assert.equal((await call(page, "#near", "state")).step, 2);
  assert.equal(await table.frame.locator("canvas:visible").count(), 1);
});
