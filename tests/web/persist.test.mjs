// What embedded tables and the builder keep.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { call, setAttributes, tableIn, useAuthorSite } from "./support/embedding.mjs";
import { endOf } from "./support/native.mjs";
import { playRound, recordOf } from "./support/play.mjs";
import { settled } from "./support/our-pages.mjs";
import { safari, storedEntries, withStorage } from "./support/storage.mjs";

const browser = useAuthorSite();
const tag = "baccarat-table";
const exampleShoe = readFileSync(new URL("../../web/pages/example-shoe.bacc", import.meta.url), "utf8");
const ownLesson = "baccarat-lesson 1\ntitle Mine\ndeal 9H 8C KS 7D\nsay First.\nquiz winner\nquiz total player";

test("a game that load() took up survives a reload, whatever `chips` says", async () => {
  const { page } = await browser.openPage(`<${tag} chips="100" persist></${tag}>`);
  const loaded = await call(page, tag, "load", exampleShoe);
  await page.reload();
  assert.deepEqual(await call(page, tag, "state"), loaded);
});

for (const persist of ["", "persist"]) {
  test(`a bad felt and then a good one keeps the game ${persist && "with persist"}`, async () => {
    const { page } = await browser.openPage(`<${tag} chips="100" ${persist}></${tag}>`);
    const state = await call(page, tag, "send", "bet tie 5");
    assert.match(await setAttributes(page, tag, { felt: "blurple" }), /"felt"/);
    await setAttributes(page, tag, { felt: "navy" });
    assert.deepEqual(await call(page, tag, "state"), state);
  });
}

/** Opens pages of the author's site that each hold one bare iframe. */
async function framesOn(frames, settings) {
  const files = Object.fromEntries(
    Object.entries(frames).map(([name, [query, attributes = ""]]) => [
      name,
      `<iframe src="${browser.host.url}?speed=instant&persist${query}" width="700" height="620" ${attributes}></iframe>`,
    ]),
  );
  const { page } = await browser.openPage("", { script: "", files, ...settings });
  return async (name) => {
    await page.goto(browser.author.url + name);
    return tableIn(page, "iframe");
  };
}

const roundsOf = async (table) => endOf(await recordOf(table)).rounds;
const tellsPage = ["", 'referrerpolicy="no-referrer-when-downgrade"'];

test("bare iframes on two pages keep two stores", async () => {
  const visit = await framesOn({
    "a.html": tellsPage,
    "b.html": tellsPage,
    "c.html": ["", 'name="c"'],
    "d.html": [""],
  });
  await playRound(await visit("a.html"));
  assert.equal(await roundsOf(await visit("b.html")), 0);
  await playRound(await visit("c.html"));
  assert.equal(await roundsOf(await visit("d.html")), 0);
  assert.equal(await roundsOf(await visit("a.html")), 1);
});

test("a bare iframe finds the game and preferences that release 1 kept for all such frames", async () => {
  const head = { savedAt: 1, generation: "a", chunks: 0, open: exampleShoe.replace(/^end .*\n/m, ""), tail: "" };
  const stored = withStorage(browser.host, {
    "natural-nine:1:embed=:game=:old:head": JSON.stringify(head),
    "natural-nine:1:embed=:preferences": "natural-nine-preferences 1\ntheme light\n",
  });
  const table = await (await framesOn({ "a.html": tellsPage }, stored))("a.html");
  assert.deepEqual(endOf(await recordOf(table)), endOf(exampleShoe));
  assert.equal(await table.frame.locator("html").getAttribute("data-theme"), "light");
});

test("an author's lesson resumes at its step, and a Safari reader is told what is erased", async () => {
  const { page } = await browser.openPage(`<${tag} mode="lesson" persist>${ownLesson}</${tag}>`, { userAgent: safari });
  await call(page, tag, "send", "next");
  const state = await call(page, tag, "send", "choose Tie");
  assert.match(await (await tableIn(page)).text(), /Safari erases .* when you quit/);
  await page.reload();
  assert.deepEqual(await call(page, tag, "state"), state);
  await call(page, tag, "send", "next");
  assert.equal((await call(page, tag, "send", "choose 9")).done, true);
});

test("a lesson and a drill say when they cannot save", async () => {
  const init = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  };
  const tables = `<${tag} id="lesson" mode="lesson" lesson="2" persist></${tag}>
    <${tag} id="drill" mode="drill" drill="winner" persist></${tag}>`;
  const { page } = await browser.openPage(tables, { init });
  for (const [id, command] of Object.entries({ "#lesson": "next", "#drill": "choose Tie" })) {
    await call(page, id, "send", command);
    assert.match(await (await tableIn(page, id)).text(), /Not saving your progress/);
  }
});

test("the builder keeps its draft until it is started again", async () => {
  const builder = await browser.open({ url: `${browser.host.url}builder.html`, wait: false });
  const { page } = builder;
  const snippet = () => settled(page).then(() => page.locator("#snippet").textContent());
  const fresh = await snippet();
  await page.getByLabel("Start from").selectOption("QH 4S 6C 2D");
  await page.locator("[name=mode][value=lesson]").check();
  await page.locator("[name=lesson]").selectOption("own");
  await page.getByLabel("Remember").check();
  await page.getByLabel("Your lesson").fill(ownLesson);
  // The stored form of version 1.
  assert.deepEqual(await storedEntries(builder), {
    "natural-nine:1:builder:hand-cards": "QH 4S 6C 2D",
    "natural-nine:1:builder:mode": "lesson",
    "natural-nine:1:builder:lesson": "own",
    "natural-nine:1:builder:persist": "on",
    "natural-nine:1:builder:own-lesson": ownLesson,
  });
  await page.reload();
  assert.match(await snippet(), /mode="lesson" persist>[^]*title Mine/);
  assert.equal((await call(page, "#preview", "state")).name, "Mine");

  await page.getByRole("button", { name: "Reset these choices" }).click();
  await page.reload();
  assert.equal(await snippet(), fresh);
});
