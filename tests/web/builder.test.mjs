// The builder, and what it makes used on another site.

import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible } from "./support/axe.mjs";
import { call, heard, tableIn, useAuthorSite } from "./support/embedding.mjs";
import { siteFolder, sizes } from "./support/harness.mjs";
import { temporaryFolder } from "./support/native.mjs";
import { openOurs, overflows, saved, settled } from "./support/our-pages.mjs";
import { print } from "./support/paper.mjs";
import { feltShare } from "./support/pictures.mjs";
import { waitFor } from "./support/processes.mjs";

const browser = useAuthorSite();
const openBuilder = (settings) =>
  openOurs(browser, "builder.html", { permissions: ["clipboard-read", "clipboard-write"], ...settings });
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function copy(page) {
  await page.bringToFront();
  await page.getByRole("button", { name: /^Copy/ }).click();
  await page.getByText("Copied.").waitFor();
  return clipboard(page);
}

async function paste(page, selector) {
  return tableIn((await browser.openPage(await copy(page), { script: "" })).page, selector);
}

test("the builder passes axe in both schemes, fits a phone, and links to the article and the game", async () => {
  const { page } = await openBuilder({ size: sizes.small });
  await tableIn(page);
  await settled(page);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
  assert.equal(await overflows(page), false);
  const fonts = await page.evaluate(async () => [...(await document.fonts.ready)].map(({ status }) => status));
  assert.deepEqual(fonts, ["loaded", "loaded"]);
  await page.getByRole("link", { name: "Example", exact: true }).click();
  await page.getByRole("link", { name: "Builder", exact: true }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await page
    .getByRole("button", { name: /^Buy chips/ })
    .first()
    .waitFor();
});

test("the table accepts everything that the builder offers", async () => {
  const { page } = await openBuilder();
  const tried = new Set();
  for (const mode of await page.locator("[name=mode]").all()) {
    await mode.check();
    assert.equal((await call(page, "#preview", "state")).mode, await mode.getAttribute("value"));
    for (const select of await page.locator("select:visible").all()) {
      const name = await select.evaluate((element) => element.name || element.id);
      if (tried.has(name)) continue;
      tried.add(name);
      for (const value of await select.locator("option:enabled").evaluateAll((all) => all.map((one) => one.value))) {
        await select.selectOption(value);
        await call(page, "#preview", "state");
      }
    }
  }
  assert.equal(tried.size, 11);
  assert.deepEqual(await heard(page, "error"), []);
});

test("the builder names a mistake, and what it copies works on another site", async () => {
  const { page } = await openBuilder();
  const cards = page.getByRole("textbox", { name: /^Cards/ });
  await cards.fill("4H 8C 3S ZZ");
  await page.getByRole("alert").getByText("ZZ").waitFor();
  assert.equal(await cards.getAttribute("aria-invalid"), "true");
  await cards.fill("4H 8C 3S KD");
  await page.getByLabel("Theme").selectOption("light");
  await page.getByLabel("Felt").fill("#1d3f6e");
  await waitFor("the preview", async () => /4 \+ 3/.test(await (await tableIn(page)).text()));
  assert.equal(await page.getByRole("alert").textContent(), "");

  for (const [kind, selector] of Object.entries({ "Plain iframe": "iframe", Tag: "baccarat-table" })) {
    await page.getByLabel(kind, { exact: true }).check();
    const pasted = await paste(page, selector);
    assert.match(await pasted.text(), /4 \+ 3/);
    assert.equal(await pasted.frame.locator("html").getAttribute("data-theme"), "light");
  }

  await page.getByRole("radio", { name: "Lesson" }).check();
  await page.locator("[name=lesson]").selectOption("own");
  for (const words of ['Is 5 < 6 &amp; "so"?', "Text with </script><b> &amp; more"]) {
    await page.getByLabel("Your lesson").fill(`baccarat-lesson 1\ntitle Mine\nsay ${words}`);
    assert.ok((await (await paste(page)).text()).includes(words), words);
  }
});

test("a tag that the preview refuses is not copied, even straight after typing", async () => {
  const { page } = await openBuilder();
  const good = await copy(page);
  await page.getByRole("textbox", { name: /^Cards/ }).fill("4H 8C ZZ");
  await page.getByRole("button", { name: "Copy the HTML" }).click();
  await page.getByText(/Nothing was copied.*ZZ/).waitFor();
  assert.equal(await page.getByRole("button", { name: "Save SVG" }).count(), 0);

  await choose(page, "Lesson");
  await page.locator("[name=lesson]").selectOption("own");
  await page.getByLabel("Your lesson").fill("\n\nbaccarat-lesson 1\ntitle Mine\nsay Fine\nshout Oops");
  await page.getByRole("button", { name: "Copy the HTML" }).click();
  await page.getByText(/Nothing was copied.*ine 6.*shout/).waitFor();
  assert.equal(await page.getByLabel("Your lesson").getAttribute("aria-invalid"), "true");
  assert.equal(await clipboard(page), good);
});

test("an empty lesson or record is not copied", async () => {
  const { page } = await openBuilder();
  const good = await copy(page);
  async function refuses(label, text, reason) {
    await page.getByLabel(label).fill(text);
    await page.getByRole("button", { name: "Copy the HTML" }).click();
    await page.getByText(new RegExp(`Nothing was copied.*${reason}`)).waitFor();
    assert.equal(await page.getByLabel(label).getAttribute("aria-invalid"), "true");
    assert.equal(await clipboard(page), good);
  }
  await choose(page, "Replay");
  await refuses("Record or hand history", "", "nothing to replay");
  await choose(page, "Lesson");
  await page.locator("[name=lesson]").selectOption("own");
  await refuses("Your lesson", " \n", "lesson is empty");
  await page.locator("[name=lesson]").selectOption("");
  assert.match(await copy(page), /<baccarat-table mode="lesson"><\/baccarat-table>/);
  assert.equal(await page.getByRole("alert").textContent(), "");
});

test("its links lead to the lesson format and the site's other pages", async () => {
  const { page } = await openBuilder();
  const addresses = await page.$$eval("a[href]", (links) => links.map(({ href }) => href));
  for (const address of addresses) assert.equal((await fetch(address)).status, 200, address);
  await choose(page, "Lesson");
  const [format] = await Promise.all([page.waitForEvent("popup"), page.getByText("How to write a lesson").click()]);
  await format.getByText("The first line is `baccarat-lesson 1`").waitFor();
});

test("a replay works on another origin as a tag, an iframe and a link", async () => {
  const { page } = await openBuilder();
  await choose(page, "Replay");
  const hasThirty = (table) => waitFor("the rounds", async () => /of 30/.test(await table.text()));
  await hasThirty(await paste(page));
  await choose(page, "Plain iframe");
  await hasThirty(await paste(page, "iframe"));
  await choose(page, "Link");
  await hasThirty(await browser.open({ url: await copy(page) }));

  const history = Buffer.from("\ufeffPlayer;Banker\r\n9♥ K♠;8♣ 7♦\r\n4H 4S;KD 9C\r\n", "utf16le");
  await page.getByLabel("Or choose a file").setInputFiles({ name: "hands.csv", mimeType: "text/csv", buffer: history });
  await page.getByText("so this is the tag").waitFor();
  assert.equal((await call((await paste(page)).page, "baccarat-table", "state")).rounds, 2);
});

test("from disk it makes a figure, and replays that work beside the game's folder", async (context) => {
  const folder = temporaryFolder(context);
  symlinkSync(siteFolder, path.join(folder, "natural-nine"));
  const { page } = await openBuilder({ url: pathToFileURL(path.join(folder, "natural-nine/builder.html")).href });
  assert.equal((await saved(page.getByRole("button", { name: "Save PNG" }))).name, "baccarat-hand.png");
  await choose(page, "Replay");
  for (const [kind, selector] of Object.entries({ Tag: "baccarat-table", "Plain iframe": "iframe" })) {
    await choose(page, kind);
    writeFileSync(path.join(folder, "page.html"), await page.locator("#snippet").textContent());
    const pasted = await browser.open({ url: pathToFileURL(path.join(folder, "page.html")).href, wait: false });
    const table = await tableIn(pasted.page, selector);
    await waitFor("the rounds", async () => /of 30/.test(await table.text()));
  }
});

test("each figure saves as SVG, PNG and a social card, in the chosen colours", async () => {
  const { page } = await openBuilder();
  const save = (name) => saved(page.getByRole("button", { name }));
  const sizeOf = ({ bytes }) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  assert.ok((await feltShare(page, (await save("Save social card")).bytes)) > 0.3);
  await page.getByLabel("Panel").fill("#402030");
  await page.getByLabel("Rail").fill("#123456");
  assert.match((await save("Save SVG")).bytes.toString(), /#402030[^]*#123456/);
  for (const [name, mode] of Object.entries({ "One hand": "hand", Roads: "roads", Chart: "chart" })) {
    await choose(page, name);
    await settled(page);
    const svg = await save("Save SVG");
    assert.equal(svg.name, `baccarat-${mode}.svg`);
    const [width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg.bytes).slice(1);
    assert.deepEqual(sizeOf(await save("Save PNG")), [width * 2, height * 2]);
    assert.deepEqual(sizeOf(await save("Save social card")), [1200, 630]);
  }
});

test("a game saves its layout, odds their table, and the roads one road", async () => {
  const { page } = await openBuilder();
  const save = async (name) => (
    await settled(page),
    (await saved(page.getByRole("button", { name }))).bytes.toString()
  );
  await choose(page, "Game");
  await page.getByRole("textbox", { name: /^Side bets Names/ }).fill("Dragon 7, Panda 8");
  assert.match(await save("Save SVG"), />Dragon 7 · 40 to 1<[^]*>Panda 8 · 25 to 1</);
  assert.match(await copy(page), /side-bets="Dragon 7, Panda 8"/);
  await choose(page, "Odds");
  await page.getByLabel("Show one bet alone").fill("Dragon 7");
  assert.match(await save("Save as an HTML table"), /<th scope="row">Three-card 7 \(Dragon 7\)<\/th>/);
  await choose(page, "Roads");
  await page.locator('[name="road"]').selectOption("Big road");
  assert.doesNotMatch(await save("Save SVG"), /Cockroach/);
  const table = await paste(page);
  assert.equal(await table.offers(/^Big road/), true);
  assert.equal(await table.offers(/^Cockroach/), false);
});

test("a hand's picture shows the bets that are typed, and names one that is wrong", async () => {
  const { page } = await openBuilder();
  await page.getByLabel("Bets to show").fill("banker=50, bonker=5");
  await page.locator("#picture-status").getByText("bonker").waitFor();
  await page.getByLabel("Bets to show").fill("banker = 50 Panda 8=5,tie=1");
  await settled(page);
  assert.match((await saved(page.getByRole("button", { name: "Save SVG" }))).bytes.toString(), />\+47\.50<[^]*>−5</);
});

test("the tag is short, unless it is to hold the figure for paper and for readers without scripts", async () => {
  const { page } = await openBuilder();
  assert.match(await copy(page), /^<script .*\n<baccarat-table mode="hand" cards="[\w ]+"><\/baccarat-table>$/);
  await page.getByLabel("Put the picture inside").check();
  const html = await copy(page);
  const plain = await browser.openPage(html, { script: "", javaScriptEnabled: false });
  assert.equal(await plain.page.locator("baccarat-table > figure > svg").isVisible(), true);
  assert.match(await plain.page.locator("figcaption").innerText(), /Banker wins/);
  const { sheets, picture } = await print((await paste(page)).page, "builder-tag");
  assert.match(sheets.join(), /Banker wins/);
  assert.ok((await feltShare(page, picture)) > 0.05);

  await choose(page, "WordPress");
  assert.equal(await copy(page), '[baccarat mode="hand" cards="9H 8C 2S 7D 4D 2H"]');
});

test("without its engine the builder says so, and still writes a tag", async () => {
  const { page, errors } = await openBuilder({ url: "about:blank" });
  await page.route("**/pages/engine.js", (route) => route.abort());
  await page.goto(`${browser.host.url}builder.html`);
  await page.locator("#picture-status").getByText("could not be loaded").waitFor();
  assert.match(await copy(page), /2H"><\/baccarat-table>$/);
  for (const error of errors.splice(0)) assert.match(error, /ERR_FAILED/);
});

test("a teacher sets a test, and gets a link and a worksheet with its key", async () => {
  const { page } = await openBuilder({ size: sizes.phone });
  await choose(page, "Class test");
  for (const name of ["Total the hand", "Call the winner", "Pay the bet", "0", "1", "2", "7"])
    await page.getByRole("checkbox", { name, exact: true }).uncheck();
  await page.getByRole("checkbox", { name: "Type the payout" }).check();
  const field = (label) => page.getByRole("textbox", { name: new RegExp(`^${label}`) });
  await field("Questions").fill("0");
  await page.getByRole("alert").getByText("questions").waitFor();
  assert.deepEqual(await page.$$eval("[aria-invalid]", (all) => all.map(({ name }) => name)), ["test-questions"]);
  const typed = { Questions: "6", "Highest stake": "2,500", Minutes: "5", "Pass mark": "50", "Paper number": "7" };
  for (const [label, value] of Object.entries(typed)) await field(label).fill(value);
  await choose(page, "Link");
  const link = await copy(page);
  assert.deepEqual(Object.fromEntries(new URL(link).searchParams), {
    mode: "test",
    test: "drills=draw,typed rows=3,4,5,6 stakes=25-2500 step=round questions=6 minutes=5 pass=50",
    seed: "7",
  });
  await assertAccessible(page);
  assert.equal(await overflows(page), false);

  const [sheet] = await Promise.all([page.waitForEvent("popup"), page.getByText("Open the worksheet").click()]);
  await sheet.getByText("Answer key").waitFor();
  const { sheets } = await print(sheet, "builder-worksheet");
  assert.deepEqual(
    sheets.map((text) => text.includes("Answer key")),
    [false, true],
  );
  assert.match(sheets[0], /Paper 7[^]*6 questions/);
  await page.getByLabel("Language").selectOption("ko");
  await settled(page);
  assert.match((await saved(page.getByText("Save them"))).bytes.toString(), /<html lang="ko">[^]*시험지 7/);
  const student = await browser.open({ url: link });
  await waitFor("the test", async () => /6 questions.*5 minutes/.test(await student.text()));
});
