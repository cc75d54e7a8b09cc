import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { sizes, useBrowser } from "./support/harness.mjs";
import { differingShare } from "./support/pictures.mjs";
import { instant, playRound, recordOf } from "./support/play.mjs";

const browser = useBrowser();
const cards = "9H 8C 2S 7D 4D 2H KS 7D 9C KD";
const bigTable = { cards, table: "big", chips: "1000", ...instant };

const focusedName = (table) => table.page.evaluate(() => document.activeElement.textContent);

async function tabTo(table, name) {
  for (let presses = 0; presses < 80; presses++) {
    const onButton = await table.page.evaluate(() => document.activeElement.matches("button"));
    if (onButton && (await focusedName(table)).startsWith(name)) return;
    await table.page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reached ${name}`);
}

async function pressByKeyboard(table, ...names) {
  for (const name of names) {
    await tabTo(table, name);
    await table.key("Enter");
  }
}

test("three presses show a whole round, explained and spoken", async () => {
  const table = await browser.open({ options: { cards, speed: "fast" } });
  for (const name of ["Buy chips", "Bet on Banker", "Deal"]) await table.press(name);
  const text = await table.text();
  assert.match(text, /Player has 9 \+ 2 = 11, worth 1\./);
  assert.match(text, /Banker on 5 draws when Player’s third card is worth 4 to 7\./);
  assert.match(text, /Banker costs 1\.06 per 100 staked/);
  assert.match(await table.spoken(), /Banker wins, seven over five\. .* You have 1,023\.75\./);
  await table.press("Bet on Player");
  assert.match(await table.text(), /Banker on 5 draws/);
});

test("undo, clear, double, repeat and watching", async () => {
  const table = await browser.open({ options: { seed: "1", chips: "1000", ...instant } });
  for (const name of ["Bet on Tie", "Clear", "Bet on Player", "Double", "Double", "Undo", "Deal", "Watch", "Repeat"]) {
    await table.press(name);
  }
  const record = await recordOf(table);
  assert.match(record, /bet tie 25\nclear\nbet player 25\ndouble\ndouble\nundo\ndeal\nround 1 .*\npaid player 50 /);
  assert.match(record, /deal\nround 2 .*\nrepeat\nend/);
});

test("the keyboard alone changes settings, plays the big table and leaves it", async () => {
  const table = await browser.open({ options: { cards, ...instant } });
  await pressByKeyboard(table, "Tables", "Your own table", "Table: Big table", "Tie pays, now 8 to 1: more");
  await table.key("Escape");
  assert.equal(await focusedName(table), "Tables");
  await pressByKeyboard(table, "Buy chips", "100 chip", "Bet on Tie, pays 9 to 1", "Bet on Banker", "Deal", "Peek");
  assert.match(await table.spoken(), /You see the 8 of clubs/);
  await pressByKeyboard(table, "Turn Banker card 2", "Turn my cards", "Let the dealer turn", "Menu", "Leave table");
  await pressByKeyboard(table, "Cash in and leave");
  await table.reload();
  assert.match(
    await table.text(),
    /Commission paid in all: 5\n.*\nStaked in all: 200\nWon or lost: −5\nThe odds expected: −5\.90/,
  );
});

test("the focus goes from Repeat to Deal, and from Clear to Undo", async () => {
  const table = await browser.open({ options: { cards, ...instant } });
  await playRound(table);
  await pressByKeyboard(table, "Repeat my last bets");
  assert.equal(await focusedName(table), "Deal");
  await pressByKeyboard(table, "Clear my bets");
  assert.match(await focusedName(table), /^Undo/);
});

test("on a phone, a double tap on Buy chips, Clear, Deal or Skip ahead is one press", async () => {
  const table = await browser.open({ options: { cards, speed: "slow" }, size: sizes.phone, touch: true });
  const session = await table.page.context().newCDPSession(table.page);
  const doubleTap = async (name) => {
    const point = await table.pointOf(name);
    const start = Date.now() / 1000;
    for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [point] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step * 0.05 });
    }
  };
  await doubleTap("Buy chips: lay");
  await table.idle();
  await table.press("Bet on Player");
  // Its middle then lies between two buttons, and the browser nudges the second tap onto one.
  await doubleTap("Clear");
  await table.idle();
  await table.press("Bet on Banker");
  await doubleTap("Deal");
  await table.page.waitForFunction(() => document.querySelector("#live").textContent.includes("9 of hearts"));
  await doubleTap("Skip ahead");
  await table.idle();
  assert.deepEqual((await recordOf(table)).match(/^(buy|bet|undo|repeat|deal)\b/gm), ["buy", "bet", "bet", "deal"]);
});

test("the focus can be seen", async () => {
  const table = await browser.open();
  const before = await table.page.screenshot();
  await tabTo(table, "Bet on Player");
  assert.ok((await differingShare(table.page, before, await table.page.screenshot())) > 0.001);
});

test("letter keys play, until they are switched off", async () => {
  const table = await browser.open({ options: { cards, chips: "1000", ...instant } });
  for (const key of ["2", "b", "x", "d"]) await table.key(key);
  for (const name of ["Menu", "Settings", "Letter keys", "Close"]) await table.press(name);
  await table.key("d");
  assert.match(await recordOf(table), /paid banker 10 \+9\.50\nchips 1009\.50\nend/);
});

test("the dealer declines each slip, says why, and shows no card", async () => {
  const table = await browser.open({ options: { cards, table: "big", speed: "slow" }, reducedMotion: "reduce" });
  const says = (words) => table.page.locator('[data-node="call"]', { hasText: words }).waitFor();
  await table.press("Hand cash over");
  await says("may not take cash from your hand");
  for (const name of ["Buy chips", "100 chip", "Bet on Player", "Bet on Banker"]) await table.press(name);
  // Keys go in together, so that both land before the first card however slow the machine is.
  await table.page.evaluate(() => {
    for (const key of ["d", "d"]) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await says("until both hands are dealt");
  await table.idle();
  await table.press("Turn Banker card 1");
  await says("until the Player hand is face up");
  // The spots have made way for the card in hand, and their keys remain.
  await table.key("t");
  await says("bets stay as they are");
  assert.doesNotMatch(await table.text(), / of (hearts|spades|clubs|diamonds)/);
  assert.equal((await recordOf(table)).match(/^declined /gm).length, 4);
});

test("a finger bends a card without turning it, and a long pull turns it", async () => {
  const table = await browser.open({ options: bigTable, size: sizes.phone, touch: true });
  for (const name of ["100 chip", "Bet on Player", "Deal"]) await table.press(name);
  const clip = await table.button("Turn Player card 1").boundingBox();
  const flat = await table.page.screenshot({ clip });
  const screen = await table.page.context().newCDPSession(table.page);
  async function touch(type, down) {
    const touchPoints = type === "touchEnd" ? [] : [{ x: clip.x + clip.width / 2, y: clip.y + clip.height * down }];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await table.page.evaluate(() => new Promise(requestAnimationFrame));
    await table.idle();
  }
  await touch("touchStart", 0.97);
  await touch("touchMove", 0.5);
  assert.ok((await differingShare(table.page, flat, await table.page.screenshot({ clip }))) > 0.2);
  assert.match(await table.text(), /Player: a card face down, a card face down/);
  await touch("touchMove", -0.1);
  await touch("touchEnd");
  assert.match(await table.text(), /Player: 9 of hearts, a card face down/);
});

test("a new shoe's shuffle can be skipped", async () => {
  const table = await browser.open({ options: { seed: "1", speed: "slow" } });
  await table.press("Menu");
  await table.press("New shoe", { wait: false });
  await table.press("Skip the shuffle");
  assert.match(await table.spoken(), /I shuffle the cards[^]*I burn/);
  assert.equal(await table.offers("Skip the shuffle"), false);
});

test("the roads survive a reload, and a mark explains itself", async () => {
  const table = await browser.open({ options: { cards, ...instant } });
  await playRound(table);
  await playRound(table);
  await table.reload();
  const { x, y } = await table.button("Big road").boundingBox();
  await table.page.mouse.click(x + 10, y + 10);
  await table.idle();
  assert.match(await table.text(), /^Round 1: Banker won\./m);
  await table.press("Later mark");
  assert.match(await table.text(), /^Round 2: Player won\./m);
});

test("the glossary is one press from the dealer's words", async () => {
  const table = await browser.open({ options: { cards: "9 7 K K 9 7 K K", ...instant } });
  await playRound(table);
  await table.press("Explain these words");
  assert.match((await table.text()).split("\n").slice(0, 10).join("\n"), /^Natural$/m);
});

for (const [name, size] of Object.entries(sizes)) {
  test(`axe finds no violation at the ${name} size`, async () => {
    const table = await browser.open({ options: bigTable, size });
    const round = [["Close", "100 chip", "Bet on Banker", "Deal"], ["Let the dealer turn"]];
    const stops = [[], ["Big road"], ["Close", "Explain these"], ["Close", /^(The guests|Seat \d)/], ...round];
    for (const presses of [...stops, ["Menu"], ["Leave table"], ["Cash in"]]) {
      for (const press of presses) await table.press(press);
      await assertAccessible(table.page);
    }
  });
}
