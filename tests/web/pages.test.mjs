// The example article, the builder, and the HTML in docs/embedding.md.

import assert from "node:assert/strict";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { call, heard, recordEvents, stepThrough, tableIn, useAuthorSite } from "./support/embedding.mjs";
import { root, serve, siteFolder, sizes } from "./support/harness.mjs";
import { temporaryFolder } from "./support/native.mjs";
import { playRound } from "./support/play.mjs";
import { waitFor } from "./support/processes.mjs";

const browser = useAuthorSite();
const openOurs = (name, settings) =>
  browser.open({ url: browser.host.url + name, wait: false, init: recordEvents, reducedMotion: "reduce", ...settings });
const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test("the article uses every mode, hears its tables and passes axe", async () => {
  const { page } = await openOurs("example.html");
  const caption = (id) => page.locator(`output[for=${id}]`).filter({ hasText: /./ }).textContent();
  await stepThrough(await tableIn(page, "#hand"));
  assert.equal(await caption("hand"), "Banker won, 7 to 5.");
  const lesson = await tableIn(page, "#inline");
  await lesson.press("Next");
  await lesson.press("Player");
  assert.equal(await caption("inline"), "You have 1 of 1 right.");
  await (await tableIn(page, "#drill")).press("Draws");
  assert.match(await caption("drill"), /[01] of 1/);
  assert.match(await (await tableIn(page, "#odds")).text(), /14\.36/);
  await playRound(await tableIn(page, "#play"));
  assert.match(await caption("play"), /\d to \d/);
  assert.equal((await call(page, "#replay", "state")).problems, 0);

  const states = await page.$$eval("baccarat-table", (tables) => Promise.all(tables.map((table) => table.state())));
  assert.equal(new Set(states.map(({ mode }) => mode)).size, 6);
  assert.deepEqual(await heard(page, "error"), []);
  await assertAccessible(page);
  await page.setViewportSize(sizes.small);
  assert.equal(await overflows(page), false);
});

test("the builder passes axe in both schemes, fits a phone, and links to the article and the game", async () => {
  const { page } = await openOurs("builder.html", { size: sizes.small });
  await tableIn(page);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
  assert.equal(await overflows(page), false);
  const fonts = await page.evaluate(async () => [...(await document.fonts.ready)].map(({ status }) => status));
  assert.deepEqual(fonts, ["loaded", "loaded"]);
  await page.getByRole("link", { name: "Example" }).click();
  await page.getByRole("link", { name: "Builder", exact: true }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await page
    .getByRole("button", { name: /^Buy chips/ })
    .first()
    .waitFor();
});

test("the table accepts everything that the builder offers", async () => {
  const { page } = await openOurs("builder.html");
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
  assert.equal(tried.size, 8);
  assert.deepEqual(await heard(page, "error"), []);
});

test("the builder names a mistake, and what it copies works on another site", async () => {
  const { page } = await openOurs("builder.html", { permissions: ["clipboard-read", "clipboard-write"] });
  const cards = page.getByRole("textbox", { name: /^Cards/ });
  await cards.fill("4H 8C 3S ZZ");
  await page.getByRole("alert").getByText("ZZ").waitFor();
  assert.equal(await cards.getAttribute("aria-invalid"), "true");
  await cards.fill("4H 8C 3S KD");
  await page.getByLabel("Theme").selectOption("light");
  await page.getByLabel("Felt").fill("#1d3f6e");
  await waitFor("the preview", async () => /4 \+ 3/.test(await (await tableIn(page)).text()));
  assert.equal(await page.getByRole("alert").textContent(), "");

  async function paste(selector) {
    await page.bringToFront();
    await page.getByRole("button", { name: "Copy the HTML" }).click();
    await page.getByText("Copied.").waitFor();
    const html = await page.evaluate(() => navigator.clipboard.readText());
    return tableIn((await browser.openPage(html, { script: "" })).page, selector);
  }
  for (const [kind, selector] of Object.entries({ "Plain iframe": "iframe", Tag: "baccarat-table" })) {
    await page.getByLabel(kind).check();
    const pasted = await paste(selector);
    assert.match(await pasted.text(), /4 \+ 3/);
    assert.equal(await pasted.frame.locator("html").getAttribute("data-theme"), "light");
  }

  await page.getByRole("radio", { name: "Lesson" }).check();
  await page.locator("[name=lesson]").selectOption("own");
  for (const words of ['Is 5 < 6 &amp; "so"?', "Text with </script><b> &amp; more"]) {
    await page.getByLabel("Your lesson").fill(`baccarat-lesson 1\ntitle Mine\nsay ${words}`);
    assert.ok((await (await paste("baccarat-table")).text()).includes(words), words);
  }

  await page.getByRole("radio", { name: "Replay" }).check();
  await page.locator("#snippet").getByText(`src="${browser.host.url}pages/example-shoe.bacc"`).waitFor();
});

test("each HTML example in the manual works", async (context) => {
  const manual = readFileSync(path.join(root, "docs/embedding.md"), "utf8");
  const examples = [...manual.matchAll(/^```html\n(.*?)^```/gms)].map(([, html]) => html);
  const [firstPage] = examples;
  const head = firstPage.slice(0, firstPage.indexOf("<baccarat-table"));
  const folder = temporaryFolder(context);
  symlinkSync(siteFolder, path.join(folder, "natural-nine"));
  const host = await serve(folder, { intercept: (pathname) => (pathname === "/favicon.ico" ? {} : undefined) });
  context.after(host.close);

  let tables = 0;
  for (const html of examples) {
    writeFileSync(path.join(folder, "index.html"), html === firstPage ? html : head + html);
    const { page } = await browser.open({ url: host.url, wait: false, init: recordEvents });
    const selector = "body > :is(baccarat-table, iframe)";
    for (let index = 0; index < (await page.locator(selector).count()); index++, tables++) {
      const text = await (await tableIn(page, `${selector} >> nth=${index}`)).text();
      assert.match(text, /Player|Banker/);
      assert.doesNotMatch(text, /Cannot use/);
    }
    if (html.includes("<output")) await page.getByText("banker wins").waitFor();
    assert.deepEqual(await heard(page, "error"), []);
    await page.close();
  }
  assert.equal(tables, 9);
});

test("the manual has every attribute of the element", async () => {
  const { page } = await browser.openPage("");
  const manual = readFileSync(path.join(root, "docs/embedding.md"), "utf8");
  const rows = /## Attributes\n(.*?)\n## /s.exec(manual)[1].matchAll(/^\| (`.*?) \|/gm);
  const described = [...rows].flatMap(([, names]) => names.replaceAll("`", "").split(", "));
  const observed = await page.evaluate(() => customElements.get("baccarat-table").observedAttributes);
  assert.deepEqual(described.sort(), observed.sort());
});
