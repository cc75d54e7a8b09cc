import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sizes, useBrowser } from "./support/harness.mjs";
import { endOf } from "./support/native.mjs";
import { countLines, instant, playRound, recordOf } from "./support/play.mjs";
import {
  fillStorage,
  openMyGames,
  safari,
  slotPrefix,
  storedEntries,
  withSavedGame,
  withStorage,
} from "./support/storage.mjs";

const browser = useBrowser();
const open = (settings) => browser.open({ options: instant, size: { width: 900, height: 640 }, ...settings });
const frozenSave = JSON.parse(readFileSync(new URL("samples/storage-version-1.json", import.meta.url)));

test("a reload after any command finds the same game", async () => {
  const table = await open();
  for (const button of ["Buy chips", "Bet on Player", "Bet on Tie", "Undo", "Deal"]) {
    await table.press(button);
    const before = await recordOf(table);
    await table.reload();
    assert.equal(await recordOf(table), before, `after ${button}`);
  }
});

test("a reload in mid-round shows the same cards, and the round ends as it would have", async () => {
  const options = { cards: "9H 8C 2S 7D 4D 2H", chips: "1000", speed: "slow" };
  const table = await open({ options, size: sizes.small });
  await table.press("Bet on Banker");
  await table.press("Deal", { wait: false });
  const cardsOnShow = async () => (await table.text()).match(/\w+ of (hearts|clubs|spades|diamonds)/gi) ?? [];
  await table.page.waitForFunction(() => /of spades/i.test(document.getElementById("mirror").innerHTML));
  const before = await cardsOnShow();
  await table.page.reload();
  await table.button("Skip ahead").waitFor();
  const after = await cardsOnShow();
  assert.ok(before.length >= 2 && before.every((card) => after.includes(card)), `${before} became ${after}`);
  assert.doesNotMatch(after.join(), /(two|2) of hearts/i);

  await table.press("Skip ahead");
  await table.reload();
  const record = await recordOf(table);
  assert.equal(countLines(record, "round "), 1);
  assert.match(record, /^chips 1023\.75$/m);
});

test("a save from version 1 of the format opens", async () => {
  const table = await open(withStorage(browser.host, frozenSave.entries));
  assert.deepEqual(endOf(await recordOf(table)), frozenSave.end);
});

test("a link that sets up a game leaves the usual one alone", async () => {
  const table = await open();
  await playRound(table);
  const usual = await recordOf(table);
  await table.page.goto(`${browser.host.url}?seed=5&chips=200&speed=instant`);
  await table.idle();
  await playRound(table);
  await table.page.goto(browser.host.url);
  await table.idle();
  assert.equal(await recordOf(table), usual);
});

test("preferences changed in two tabs merge", async () => {
  const first = await open();
  const second = await open({ context: first.page.context() });
  for (const name of ["Menu", "Settings", "Theme: Light"]) await first.press(name);
  await second.page.waitForSelector('html[data-theme="light"]', { state: "attached" });
  await second.idle();
  await second.press("Mute the sound");
  const third = await open({ context: first.page.context() });
  assert.equal(await third.page.locator("html").getAttribute("data-theme"), "light");
  assert.ok(await third.offers("Unmute the sound"));
});

function spyOnPersist() {
  window.asked = 0;
  navigator.storage.persist = () => Promise.resolve(++window.asked < 0);
}

test("the browser is asked to keep storage once there is a game to keep", async () => {
  const table = await open({ init: spyOnPersist });
  assert.equal(await table.page.evaluate(() => window.asked), 0);
  await playRound(table);
  assert.equal(await table.page.evaluate(() => window.asked), 1);
  assert.doesNotMatch(await table.text(), /Safari/);
});

test("Safari's users are told once what it erases, and again in My games", async () => {
  const table = await open({ userAgent: safari });
  assert.doesNotMatch(await table.text(), /Safari/);
  await playRound(table);
  assert.match(await table.text(), /Safari erases .* seven days/);
  await table.reload();
  await playRound(table);
  assert.doesNotMatch(await table.text(), /Safari/);
  await openMyGames(table);
  assert.match(await table.text(), /Safari erases .* seven days/);
});

test("with storage blocked, play goes on and says that it is not saving", async () => {
  const init = () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  };
  const table = await open({ init });
  assert.match(await table.text(), /Not saving.*blocks/);
  await playRound(table);
  assert.equal(endOf(await recordOf(table)).rounds, 1);
});

test("with storage full, play goes on and says so, and all is saved once there is room", async () => {
  const table = await open();
  await fillStorage(table);
  await playRound(table);
  assert.match(await table.text(), /Not saving.*full/);

  await table.page.evaluate(() => localStorage.removeItem("f0"));
  await playRound(table);
  assert.doesNotMatch(await table.text(), /Not saving/);
  await table.reload();
  assert.equal(endOf(await recordOf(table)).rounds, 2);
});

test("storage that is cleared during play is written again", async () => {
  const table = await open(withStorage(browser.host, frozenSave.entries));
  await table.page.evaluate(() => localStorage.clear());
  await playRound(table);
  await table.reload();
  assert.equal(endOf(await recordOf(table)).rounds, frozenSave.end.rounds + 1);
});

const firstChunk = Object.keys(frozenSave.entries).find((key) => key.endsWith(":0"));
const damages = {
  "a wrong line": [(host) => withSavedGame(host, "natural-nine-record 1\nbet on nothing\n"), "bet on nothing"],
  "an unreadable head": [(host) => withStorage(host, { [`${slotPrefix}head`]: '{"savedAt":"cut' }), '{"savedAt":"cut'],
  "a spoilt chunk": [(host) => withStorage(host, { ...frozenSave.entries, [firstChunk]: "zH4sIAAAA" }), "zH4sIAAAA"],
};
for (const [name, [settings, remains]] of Object.entries(damages)) {
  test(`a save with ${name} is kept and offered until it is discarded`, async () => {
    const table = await open(settings(browser.host));
    const isKept = async () => Object.values(await storedEntries(table)).some((value) => value.includes(remains));
    assert.match(await table.text(), /damaged/);
    await playRound(table);
    await table.reload();
    assert.equal(endOf(await recordOf(table)).rounds, 1);
    await openMyGames(table);
    assert.ok((await table.download("Download: A damaged game")).text.includes(remains));
    assert.ok(await isKept());
    await table.press("Delete: A damaged game");
    await table.press("Delete the game");
    assert.ok(!(await isKept()));
  });
}
