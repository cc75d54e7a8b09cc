import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { call, setAttributes, tableIn, useAuthorSite, workedHand } from "./support/embedding.mjs";
import { root, serve, siteFolder, sizes } from "./support/harness.mjs";
import { instant, playRound } from "./support/play.mjs";
import { waitFor } from "./support/processes.mjs";

const browser = useAuthorSite();

function sentence(tag, key) {
  const lines = readFileSync(`${root}/assets/languages/${tag}.txt`, "utf8").split("\n");
  return lines.find((line) => line.startsWith(`${key} = `)).slice(key.length + 3);
}

const languagesFetched = (host) => host.requests.flatMap((path) => /languages\/([\w-]+)\./.exec(path)?.[1] ?? []);
const speaks = (table, tag) => table.frame.waitForFunction((wanted) => document.documentElement.lang === wanted, tag);

for (const [locale, tag] of [
  ["zh-MO", "zh-Hant"],
  ["zh-CN", "zh-Hans"],
  ["es-MX", "es"],
  ["fr-FR", "en"],
]) {
  test(`a browser in ${locale} gets ${tag}, and fetches no other language`, async () => {
    browser.host.requests.length = 0;
    const table = await browser.open({ locale, size: sizes.phone });
    assert.equal(await table.page.getAttribute("html", "lang"), tag);
    assert.deepEqual([...new Set(languagesFetched(browser.host))], tag === "en" ? [] : [tag]);
    assert.ok(await table.offers(tag === "en" ? "Learn" : sentence(tag, "tab.learn")));
    await assertAccessible(table.page);
  });
}

test("a language chosen in Settings keeps the game, lasts, and then works offline", async (t) => {
  const host = await serve(siteFolder);
  t.after(host.close);
  const table = await browser.open({
    url: host.url,
    options: { ...instant, cards: workedHand },
    serviceWorkers: "allow",
  });
  await playRound(table);
  for (const name of ["Menu", "Settings"]) await table.press(name);
  await table.press(/ไทย/);
  await speaks(table, "th");
  await table.key("Escape");
  assert.doesNotMatch(await table.text(), /Banker|Player/);
  const before = await table.text();
  const isKept = async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return navigator.serviceWorker.controller && kept.flat().some(({ url }) => url.includes("languages/th."));
  };
  await waitFor("Thai in the cache", () => table.page.evaluate(isKept));
  assert.deepEqual([...new Set(languagesFetched(host))], ["th"]);
  await host.close();
  await table.reload();
  const hands = (text) => text.split("\n").filter((line) => line.startsWith(`${sentence("th", "bet.banker")}:`));
  assert.deepEqual(hands(await table.text()), hands(before));
  assert.ok(hands(before).length > 0);
});

test("a language that cannot be fetched is said to have failed, and the game goes on", async (t) => {
  const host = await serve(siteFolder, {
    intercept: (path) => (path.includes("languages/") ? { status: 404 } : undefined),
  });
  t.after(host.close);
  const table = await browser.open({ url: host.url, options: { ...instant, lang: "ko" } });
  assert.match(await table.page.textContent("dialog"), /language could not be loaded.*404/);
  await table.press("Close");
  await playRound(table);
  assert.ok(table.errors.splice(0).every((error) => error.includes("404")));
});

test("Replay's report, which a worker makes, is in the language too", async () => {
  const table = await browser.open({
    url: `${browser.host.url}?lang=ko#replay=1.Vstack_9H_8C_2S_7D_4D_2HZbuy_100ZGB_50ZFendZ`,
  });
  await waitFor("the report", async () => (await table.spoken()).includes(sentence("ko", "page.shared")));
  assert.doesNotMatch(await table.spoken(), /[A-Za-z]{4}/);
});

test("the element takes its own lang or the page's, and a change keeps the game and its values", async () => {
  const { page } = await browser.openPage(
    `<div lang="es"><baccarat-table chips="100" speed="instant" cards="${workedHand}"></baccarat-table></div>`,
  );
  await tableIn(page);
  await call(page, "baccarat-table", "send", "bet banker 12.50");
  const spanish = await call(page, "baccarat-table", "state");
  await page.locator(`iframe[title="${sentence("es", "element.play")}"]`).waitFor();
  await setAttributes(page, "baccarat-table", { lang: "zh-TW" });
  const chinese = await call(page, "baccarat-table", "state");
  assert.notEqual(chinese.call, spanish.call);
  assert.deepEqual({ ...chinese, call: "" }, { ...spanish, call: "" });

  await setAttributes(page, "baccarat-table", { lang: null });
  const table = await tableIn(page);
  await page.evaluate(() => {
    document.querySelector("div").removeAttribute("lang");
    document.documentElement.lang = "ko";
  });
  await speaks(table, "ko");
});

test("an author's catalogue adds a language, with its plurals, and what it lacks is English", async () => {
  const files = {
    "ru.txt":
      "\ufeffscore.won.banker = Выиграл банкир\r\nscore.pasted = {0} раундов\r\nscore.pasted[few] = {0} раунда\r\n",
    "page.txt": "<!doctype html><p>Sign in",
  };
  const { page } = await browser.openPage(
    `<baccarat-table mode="score" lang="ru" messages="ru.txt"></baccarat-table>`,
    { files },
  );
  const table = await tableIn(page);
  assert.ok((await table.offers("Выиграл банкир")) && (await table.offers("Player won")));
  await call(page, "baccarat-table", "send", "results BPB");
  assert.match(await table.spoken(), /3 раунда/);
  assert.match(await setAttributes(page, "baccarat-table", { messages: "page.txt" }), /messages.*not a catalogue/);
});
