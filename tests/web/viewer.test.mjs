import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { sizes, useBrowser } from "./support/harness.mjs";
import { pick, shows } from "./support/replay.mjs";

const browser = useBrowser();
const open = (settings = {}) => browser.open({ options: { mode: "replay", speed: "instant" }, ...settings });
const history = "Player,Banker,Winner\n9H 2S 4D,8C 7D 2H,Banker\n2 K 6,6 K,Player\nKS 8D,5C 2H,Player\n";
const longHistory = (rounds) => `Player,Banker,Winner\n${"KS 8D,5C 2H,Player\n".repeat(rounds)}`;

async function paste(table, text) {
  await table.page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** Lets a test hold back all that workers say, and refuse the table more memory. */
function addSwitches() {
  const held = [];
  globalThis.releaseWorkers = () => {
    globalThis.holdsWorkers = false;
    for (const deliver of held.splice(0)) deliver();
  };
  globalThis.Worker = class extends Worker {
    set onmessage(handler) {
      super.onmessage = (event) => (globalThis.holdsWorkers ? held.push(() => handler(event)) : handler(event));
    }
  };
  const { grow } = WebAssembly.Memory.prototype;
  globalThis.grownBytes = 0;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (globalThis.refusesMemory) throw new RangeError("Refused by the test");
    globalThis.grownBytes += pages * 65536;
    return grow.call(this, pages);
  };
}

test("a reload keeps the file, the place in it and its checks, or names a file that was too large", async () => {
  const table = await open();
  await pick(table, history);
  await shows(table, "Round 1 of 3");
  for (const name of ["Summary", "Count cards against a shoe"]) await table.press(name);
  await table.page.locator("#mirror").getByText("were not counted").waitFor({ state: "detached" });
  await table.idle();
  await table.press("Next round");
  await table.reload();
  await shows(table, "Round 2 of 3");
  await table.press("Summary");
  assert.match(await table.text(), /hands\.csv[^]*Decks/);
  assert.match((await table.download("Export CSV")).text, /Wrong draw/);

  await table.press("Open another");
  await pick(table, longHistory(100_000), "year.csv");
  await shows(table, "Round 1 of 100,000");
  await table.reload();
  await shows(table, "year.csv could not be kept");
});

test("on a phone, an unlikely verdict stands beside the count of problems", async () => {
  const table = await open({ size: { width: 390, height: 664 }, touch: true });
  await pick(table, "B B P B B T B B P B\n".repeat(20));
  await shows(table, "Round 1 of 200");
  assert.equal(await table.page.getByRole("button", { name: /Problems \(0\) Unlikely/ }).count(), 1);
});

test("on a phone, the summary opens at its top", async () => {
  const table = await open({ size: sizes.small, touch: true });
  await pick(
    table,
    `${history}${"2 K 6,6 K,Player\nKS 8D,5C 2H,Player\nKS 8D,5C 2H,Player\nKS 8D,5C 2H,Player\n".repeat(8)}`,
  );
  await shows(table, "Round 1 of 35");
  await table.press("Details");
  await table.press("Summary");
  const place = () => [document.activeElement.dataset.node, document.querySelector(".scroll").scrollTop];
  assert.deepEqual(await table.page.evaluate(place), ["viewer.summary", 0]);
  const ring = () => table.page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle);
  assert.equal(await ring(), "none");
  await table.key("Tab");
  assert.equal(await ring(), "solid");
});

test("text pasted on the Play screen stays out of the game, and a failed paste keeps the open file", async () => {
  const table = await open({ options: { speed: "instant" } });
  await paste(table, "see you at eight");
  await table.page.locator("#live").getByText("holds no rounds").waitFor({ state: "attached" });
  assert.ok(await table.offers("Buy chips"));

  await paste(table, history);
  await shows(table, "Round 1 of 3");
  await table.key("End");
  await paste(table, "see you at eight");
  await shows(table, "is still open");
  await assertAccessible(table.page);
  await table.press("Close");
  assert.match(await table.text(), /Round 3 of 3/);
});

test("a link opens with a site's parameters after it, and leaves the address", async () => {
  const link = "#replay=1.Vstack_9H_8C_2S_7D_4D_2HZbuy_100ZGB_50ZFendZ";
  const table = await browser.open({ url: `${browser.host.url}${link}%20?fbclid=IwAR0&utm_source=x` });
  await shows(table, "Round 1 of 1");
  assert.match(await table.text(), /Problems \(0\)/);
  await table.page.waitForFunction(() => !location.hash);
  await table.press(/^Play$/);
  await table.reload();
  assert.ok(await table.offers("Buy chips"));
  assert.doesNotMatch(await table.text(), /Round 1 of 1/);
  await table.press("Replay");
  await shows(table, "Round 1 of 1");
});

test("the arrow keys still step after a problem is pressed", async () => {
  const table = await open();
  await pick(table, history);
  await shows(table, "Round 1 of 3");
  await table.press("Round 2, line 3");
  await table.key("ArrowDown");
  assert.match(await table.text(), /Round 3 of 3/);
  await table.key("Home");
  assert.match(await table.text(), /Round 1 of 3/);
});

test("a short window shows the bets and the problem, and a narrow one four side bets", async () => {
  const bets = ["banker 50", "player-pair 5", "banker-pair 5", "big 10", "banker-margin 25"];
  const record = `natural-nine-record 1
table side-bets=all
stack 9H 8C 2S 7D 4D 2H
buy 1000
${bets.map((bet) => `bet ${bet}\n`).join("")}deal
round 1 player 9H 2S 4D = 5 banker 8C 7D 2H = 7 winner player
end
`;
  for (const size of [
    { width: 844, height: 340 },
    { width: 390, height: 664 },
  ]) {
    const table = await open({ size, touch: true });
    await pick(table, record, "game.bacc");
    await shows(table, "Round 1 of 1");
    for (const node of ["viewer.bets", "viewer.problem"]) {
      const { y, height } = await table.page.locator(`[data-node="${node}"]`).boundingBox();
      assert.ok(height >= 40 && y + height <= size.height, `${node} at ${size.width}`);
    }
    assert.match(await table.text(), /50 on Banker: \+47.50\./);
    assert.match(await table.text(), /"player" is wrong.*Problems lists \d more in this round/);
    await table.screenshot(`viewer-bets-${size.width}x${size.height}`);
  }
});

test("an export shows its progress, goes on through a share, and can be cancelled", async () => {
  const table = await open({ init: addSwitches });
  await pick(table, longHistory(15_000));
  await shows(table, "Round 1 of 15,000");
  await table.page.evaluate(() => (globalThis.holdsWorkers = true));
  await table.press("Export CSV");
  await table.press("Cancel the export");
  assert.doesNotMatch(await table.text(), /Exporting/);

  await table.press("Export CSV");
  await table.press("Share");
  await table.press("Link to this round");
  assert.match(await table.text(), /Exporting as CSV: \d+%[^]*Making the link/);
  await assertAccessible(table.page);
  await table.screenshot("viewer-progress");
  const [download] = await Promise.all([
    table.page.waitForEvent("download"),
    table.page.evaluate(() => globalThis.releaseWorkers()),
  ]);
  const lines = (await readFile(await download.path(), "utf8")).split("\r\n");
  assert.match(lines[0], /^\ufeffround,shoe,/);
  assert.deepEqual([lines.length, lines.at(-2).split(",")[0]], [15_002, "15000"]);
  assert.match(await table.page.getByRole("textbox").inputValue(), /#replay=1\./);
});

test("a file's bytes stay out of the table's memory, and running out of it is only a message", async () => {
  const table = await open({ init: addSwitches });
  await pick(table, history);
  await shows(table, "Round 1 of 3");
  const grown = () => table.page.evaluate(() => globalThis.grownBytes);
  const before = await grown();
  const padded = `natural-nine-record 1\n${`#${" ".repeat(3999)}\n`.repeat(5000)}noted winner tie\nend\n`;
  await table.press("Open another");
  await pick(table, padded, "padded.bacc");
  await shows(table, "Round 1 of 1");
  assert.ok((await grown()) - before < padded.length / 4);

  await table.page.evaluate(() => (globalThis.refusesMemory = true));
  await paste(table, padded);
  await table.page.getByRole("dialog").getByText("not enough memory").waitFor();
  await table.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  assert.match(await table.text(), /padded.bacc/);
});
