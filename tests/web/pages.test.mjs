// The example article, and the HTML in docs/embedding.md.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { call, heard, recordEvents, stepThrough, tableIn, useAuthorSite } from "./support/embedding.mjs";
import { root, serve, siteFolder, sizes } from "./support/harness.mjs";
import { temporaryFolder } from "./support/native.mjs";
import { openOurs, overflows } from "./support/our-pages.mjs";
import { playRound } from "./support/play.mjs";

const browser = useAuthorSite();

test("the article uses every mode, hears its tables and passes axe", async () => {
  const { page } = await openOurs(browser, "example.html");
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

test("every page has a link preview, whose picture is of the size that it claims", async () => {
  const names = readdirSync(siteFolder).filter((name) => name.endsWith(".html") && name !== "natural-nine.html");
  assert.equal(names.length, 8);
  for (const name of names) {
    const { page } = await openOurs(browser, name, { javaScriptEnabled: false });
    const said = (property) => page.locator(`meta[property="og:${property}"]`).getAttribute("content");
    assert.equal(await said("title"), await page.title());
    assert.ok((await said("description")).length > 30, name);
    const png = readFileSync(path.join(siteFolder, await said("image")));
    assert.equal(
      `${png.readUInt32BE(16)} ${png.readUInt32BE(20)}`,
      `${await said("image:width")} ${await said("image:height")}`,
    );
  }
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
  assert.equal(tables, 13);
});

test("the manual has every attribute of the element", async () => {
  const { page } = await browser.openPage("");
  const manual = readFileSync(path.join(root, "docs/embedding.md"), "utf8");
  const rows = /## Attributes\n(.*?)\n## /s.exec(manual)[1].matchAll(/^\| (`.*?) \|/gm);
  const described = [...rows].flatMap(([, names]) => names.replaceAll("`", "").split(", "));
  const observed = await page.evaluate(() => customElements.get("baccarat-table").observedAttributes);
  assert.deepEqual(described.sort(), observed.sort());
});
