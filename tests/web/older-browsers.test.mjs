// Chromium, with all that MDN says one of our oldest browsers lacks taken out of it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { browsersWithout, interfaces } from "../../scripts/checks/newer-apis.mjs";
import { call, heard, recordEvents, stepThrough, tableIn, useAuthorSite, workedHand } from "./support/embedding.mjs";
import { root, siteFolder } from "./support/harness.mjs";
import { endOf } from "./support/native.mjs";
import { instant, playRound, recordOf } from "./support/play.mjs";
import { waitFor } from "./support/processes.mjs";
import { slotPrefix, withStorage } from "./support/storage.mjs";

const browser = useAuthorSite();

const isNewer = (entry) => browsersWithout(entry).length > 0;
const newerApis = Object.entries(interfaces).flatMap(([name, entry]) => {
  if (isNewer(entry)) return [name];
  const members = Object.keys(entry).filter((member) => isNewer(entry[member]));
  return members.map((member) => `${name}.${member.replace(/_static$/, "").replace(/(.*)_event$/, "on$1")}`);
});

function removeApis(names) {
  for (const [owner, member] of names.map((name) => name.split("."))) {
    const holders = member ? [window[owner], window[owner]?.prototype, owner === "Window" && window] : [window];
    for (const holder of holders) if (holder) Reflect.deleteProperty(holder, member ?? owner);
  }
  // The class is old, but not the making of one.
  if (names.includes("CSSStyleSheet.CSSStyleSheet")) window.CSSStyleSheet = StyleSheet;
}

const without = (names) => `(${removeApis})(${JSON.stringify(names)});(${recordEvents})()`;
const oldest = without(newerApis);

test("the oldest browser plays, and has its game after a reload", async () => {
  const table = await browser.open({ options: instant, init: oldest });
  const present = () => [AbortSignal.timeout, window.DecompressionStream, CSSStyleSheet.prototype.replaceSync];
  assert.deepEqual(await table.page.evaluate(present), [undefined, undefined, undefined]);
  await playRound(table);
  await table.reload();
  await playRound(table);
  assert.equal(endOf(await recordOf(table)).rounds, 2);
});

test("the oldest browser opens a game that was saved compressed", async () => {
  const record = readFileSync(path.join(root, "web/pages/example-shoe.bacc"), "utf8");
  const stored = withStorage(browser.host, {
    [`${slotPrefix}head`]: JSON.stringify({ savedAt: 1, generation: "a", chunks: 1, open: "", tail: "" }),
    [`${slotPrefix}chunk:a:0`]: `z${gzipSync(record.replace(/^end .*\n/m, "")).toString("base64")}`,
  });
  const table = await browser.open({ init: oldest, ...stored });
  assert.deepEqual(endOf(await recordOf(table)), endOf(record));
});

test("the oldest browser plays the single file from disk", async () => {
  const url = pathToFileURL(path.join(siteFolder, "natural-nine.html")).href;
  const table = await browser.open({ url, options: instant, init: oldest });
  await playRound(table);
  assert.equal(endOf(await recordOf(table)).rounds, 1);
});

test("the oldest browser runs the element, at its narrow height, with a lesson and a replay", async () => {
  const script = readFileSync(path.join(siteFolder, "embed.js"), "utf8").replaceAll("@container", "@unknown");
  const { page } = await browser.openPage(`<baccarat-table mode="hand" cards="${workedHand}"></baccarat-table>`, {
    init: oldest,
    script: "<!-- added below -->",
    files: { "shoe.bacc": readFileSync(path.join(root, "web/pages/example-shoe.bacc")) },
  });
  await page.route("**/embed.js", (route) => route.fulfill({ body: script, contentType: "text/javascript" }));
  await page.addScriptTag({ url: `${browser.host.url}embed.js` });
  await stepThrough(await tableIn(page));
  assert.equal((await heard(page, "round")).length, 1);
  assert.equal((await page.locator("iframe").boundingBox()).height, 440);

  await page.evaluate(() => {
    document.body.innerHTML = `<baccarat-table id="lesson" mode="lesson" lesson="naturals"></baccarat-table>
      <baccarat-table id="replay" mode="replay" src="shoe.bacc"></baccarat-table>`;
  });
  assert.ok((await call(page, "#lesson", "state")).steps > 1);
  assert.ok((await call(page, "#replay", "state")).rounds > 1);
});

for (const api of ["Object.hasOwn", "Array.findLast", "HTMLDialogElement"]) {
  test(`a browser without ${api} is told that it is too old`, async () => {
    const table = await browser.open({ init: without([...newerApis, api]), wait: false });
    await assert.rejects(table.idle(), /^Error: This browser is too old .* Safari 15\.4/);
    assert.ok(await table.page.isHidden("#retry"));
  });
}

test("a page's element hears that the browser is too old", async () => {
  const init = without([...newerApis, "Object.hasOwn", "Element.replaceChildren"]);
  const { page } = await browser.openPage("<baccarat-table></baccarat-table>", { init });
  const { detail } = await waitFor("the error", async () => (await heard(page, "error"))[0]);
  assert.match(detail.message, /^This browser is too old/);
});
