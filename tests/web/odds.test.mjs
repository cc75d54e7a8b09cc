import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { nativeFolder, sizes, useBrowser } from "./support/harness.mjs";
import { withOneWorker } from "./support/one-worker.mjs";

const browser = useBrowser();
const baccarat = (...words) => execFileSync(path.join(nativeFolder, "baccarat"), words, { encoding: "utf8" });
const inOddsMode = (options, settings) => browser.open({ options: { mode: "odds", ...options }, ...settings });

async function results(table) {
  await table.button("Save JSON").waitFor();
  await table.button("Run").waitFor();
  await table.idle();
}

async function openSimulator(options, settings) {
  const table = await inOddsMode(options, settings);
  await table.press("Simulator", { wait: false });
  await results(table);
  return table;
}

async function assertShowsOdds(table, ...words) {
  const { bets, cards, words: titles } = JSON.parse(baccarat("odds", "--json", ...words));
  const text = await table.text();
  assert.match(text, new RegExp(`^${cards} of \\d+ cards unseen`, "m"));
  const shown = [...text.matchAll(/^(.+?)(?: \(.*?\))? costs (\S+) per 100 staked/gm)];
  assert.equal(shown.length, Object.keys(bets).length);
  for (const [bet, { house_edge: edge }] of Object.entries(bets)) {
    const line = shown.find(([, title]) => title === titles[bet].name);
    assert.equal(line[2].replace("−", "-"), (100 * edge).toFixed(2), bet);
  }
}

async function assertUsable(table) {
  await assertAccessible(table.page);
  const misfits = await table.page.$$eval("#mirror button", (buttons) =>
    buttons
      .filter((button) => {
        const { width, height, left, right } = button.getBoundingClientRect();
        return width < 43.5 || height < 43.5 || left < 0 || right > window.innerWidth;
      })
      .map((button) => button.dataset.node),
  );
  assert.deepEqual(misfits, []);
}

test("the live odds are those of the cards seen, and editing a copy leaves the table alone", async () => {
  const table = await browser.open({ options: { cards: "9H 8C 2S 7D 4D 2H 5S 5C 5D KS 4S 4C", speed: "instant" } });
  for (const name of ["Buy chips", "Bet on Banker", "Deal", "Odds"]) await table.press(name);
  await assertShowsOdds(table, "--remove", "9H 8C 2S 7D 4D 2H");
  await table.press("Take out queen");
  await assertShowsOdds(table, "--remove", "9H 8C 2S 7D 4D 2H Q");
  for (const name of ["Live shoe", "Keep editing"]) await table.press(name);
  await assertShowsOdds(table, "--remove", "9H 8C 2S 7D 4D 2H Q");
  for (const name of ["Live shoe", "Discard"]) await table.press(name);
  await assertShowsOdds(table, "--remove", "9H 8C 2S 7D 4D 2H");
});

test("mode=odds starts from its cards, and the shoe can be edited by touch", async () => {
  const table = await inOddsMode({ cards: "5H 5D K", decks: 1 }, { size: sizes.phone, touch: true });
  await assertShowsOdds(table, "--decks", "1", "--remove", "5H 5D K");
  for (const name of ["Pressing a card: Takes 4", "Take out 4", "Pressing a card: Returns 1", "Put back king"]) {
    await table.press(name);
  }
  await table.press("Rule set: Half on six");
  await assertShowsOdds(table, "--decks", "1", "--rules", "half-on-six", "--remove", "5H 5D 4 4 4 4");
  await table.press("Tie costs");
  assert.match(await table.text(), /Chart of the cost of Tie per 100 staked: 15\.75 from a full shoe.* after 6 cards/);
});

test("an impossible shoe is refused by name", async () => {
  const table = await inOddsMode({ cards: "5H 5H", decks: 1 });
  assert.match(await table.text(), /cards.*No 5 of hearts is left/);
});

test("the browser's simulation equals the command's, byte for byte", async () => {
  const table = await openSimulator({ seed: 42 });
  for (const name of ["Compare Paroli", "Compare Labouchère", "Bet: Player", /^Stop when up.*more/])
    await table.press(name);
  for (const name of ["Compare Your own", /^Steps of your own.*more/, /^Units at step 5.*more/])
    await table.press(name);
  await table.press("Pick the side: After results");
  // All its keys come into view first. One that scrolled under the last press would be taken for a double tap.
  await table.pointOf("Clear");
  await table.idle();
  for (const name of ["Add Banker", "Add Player", "Then back Player", /^Rebate.*more/]) await table.press(name);
  assert.match(await table.text(), /The plan has changed/);
  await table.press("Run", { wait: false });
  await table.button("Labouchère: mean result").waitFor();
  await results(table);
  const words = "simulate --seed 42 --system flat,martingale,labouchere,1-3-2-4-5 --bet player --stop-win 10".split(
    " ",
  );
  words.push("--pick", "BP>P", "--rebate", "0.1");
  assert.equal((await table.download("Save JSON")).text, baccarat(...words, "--json"));
  for (const sheet of ["summary", "bands", "spread"]) {
    assert.equal((await table.download(`Save ${sheet} CSV`)).text, baccarat(...words, "--csv", sheet));
  }
});

for (const [workers, init] of [
  ["every core", undefined],
  ["one worker", withOneWorker],
]) {
  test(`the browser's count on ${workers} equals the command's, byte for byte`, async () => {
    const table = await inOddsMode({ seed: 42 }, { init });
    await table.press("Counting", { wait: false });
    await table.press("Cancel", { wait: false });
    for (const name of ["How to count: Perfect play", /^Rounds.*less/, /^Cards behind.*more/]) await table.press(name);
    await table.press("Run", { wait: false });
    await results(table);
    const words = "count --bet three-card-seven --seed 42 --perfect --rounds 500000 --cut 20 --json".split(" ");
    assert.equal((await table.download("Save JSON")).text, baccarat(...words));
    assert.match(await table.spoken(), /The edge is real/);
    await assertUsable(table);
  });
}

test("a long simulation shows progress, leaves the table playable, and can be cancelled", async () => {
  const table = await openSimulator({ speed: "instant" });
  for (let i = 0; i < 5; i++) await table.press(/^Visits.*more/);
  for (let i = 0; i < 3; i++) await table.press(/^Rounds a visit.*more/);
  await table.press("Run");
  await table.page.getByText(/Dealing… [1-9]/).waitFor({ state: "attached" });
  for (const name of ["Play", "Buy chips", "Bet on Banker", "Deal"]) await table.press(name);
  assert.match(await table.spoken(), /wins|[Tt]ie/);
  await table.press("Odds");
  const workers = table.page.workers();
  assert.equal(workers.length, await table.page.evaluate(() => navigator.hardwareConcurrency));
  await Promise.all([...workers.map((worker) => worker.waitForEvent("close")), table.press("Cancel")]);
  assert.match(await table.text(), /The simulation was cancelled[^]*Flat: mean result/);
});

test("both pages work by keyboard alone, and say what changed", async () => {
  const table = await inOddsMode();
  async function tabToAndPress(node) {
    const focused = () => table.page.evaluate(() => document.activeElement.dataset.node);
    for (let presses = 0; (await focused()) !== node; presses++) {
      assert.ok(presses < 150, `Tab never reaches ${node}`);
      await table.page.keyboard.press(node.startsWith("odds.page") ? "Shift+Tab" : "Tab");
    }
    await table.key("Enter");
  }
  await tabToAndPress("odds.rank.4");
  assert.match(await table.spoken(), /414 cards unseen\. Banker costs/);
  await tabToAndPress("odds.page.simulator");
  await results(table);
  assert.match(await table.spoken(), /The simulation has finished/);
  await tabToAndPress("sim.result.paroli");
  await tabToAndPress("sim.numbers");
  assert.match(await table.text(), /Chart of bankrolls under Paroli[^]*After 20 rounds the median[^]* or worse: /);
});

for (const [theme, size] of [
  ["dark", sizes.desktop],
  ["light", sizes.small],
  ["contrast", { width: 280, height: 480 }],
]) {
  test(`both pages fit ${size.width} px and pass axe in the ${theme} theme`, async () => {
    const table = await inOddsMode({ theme, cards: "5H" }, { size });
    await assertUsable(table);
    await table.press("Simulator", { wait: false });
    await results(table);
    await assertUsable(table);
    if (size === sizes.desktop) return;
    await table.press("Change plan");
    await table.press("Bet: More");
    await assertUsable(table);
  });
}
