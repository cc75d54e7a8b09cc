import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { call, heard, tableIn, useAuthorSite } from "./support/embedding.mjs";
import { nativeFolder, sizes } from "./support/harness.mjs";
import { replayNatively } from "./support/native.mjs";
import { recordOf } from "./support/play.mjs";
import { pick, shows } from "./support/replay.mjs";

const browser = useAuthorSite();
const record = `natural-nine-record 1
stack 9H 8C 2S 7D 4D 2H TS 5C 8D 2H 4S JH 3C 7S
buy 1000
${"bet banker 50\ndeal\nfinish\n".repeat(3)}end
`;
const history = "Player;Banker;Winner\r\n9H 2S 4D;8C 7D 2H;Banker\r\n2 K 6;6 K;Player\r\n;;Tie\r\n";

const open = (settings = {}) => browser.open({ options: { mode: "replay", speed: "instant" }, ...settings });

async function clickAlong(table, node, share) {
  const { x, y, width, height } = await table.frame.locator(`[data-node="${node}"]`).boundingBox();
  await table.page.mouse.click(x + 11 + (width - 22) * share, y + height / 2);
  await table.idle();
}

test("a record is stepped, scrubbed and played, by pointer and by keyboard", async () => {
  const table = await open();
  await pick(table, record, "game.bacc");
  await shows(table, "Chips 1,047.50");
  await table.press("Previous card");
  assert.match(await table.text(), /Chips 1,000\n/);
  assert.doesNotMatch(await table.text(), /Banker wins,/);
  await table.key("ArrowRight");
  await table.key("ArrowDown");
  assert.match(await table.spoken(), /Round 2 of 3\..*Your 50 on Banker loses/);
  await clickAlong(table, "viewer.chart", 1);
  assert.match(await table.text(), /Round 3 of 3/);
  await clickAlong(table, "viewer.scrubber", 0);
  assert.match(await table.text(), /Round 1 of 3/);
  await table.press("Play the rounds");
  await shows(table, "Round 3 of 3");
  assert.ok(await table.offers("Play the rounds"));
  await assertAccessible(table.page);
});

test("a dropped UTF-16 history lists its problem, which jumps to its round, and exports as CSV", async () => {
  const table = await open({ options: { speed: "instant" } });
  await table.page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "hands.csv"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...Buffer.from(`\ufeff${history}`, "utf16le")],
  );
  await shows(table, "Round 1 of 3");
  await table.press("Round 2, line 3");
  assert.match(await table.text(), /Round 2 of 3[^]*Banker stood on 6, and must draw/);
  await assertAccessible(table.page);
  const { text } = await table.download("Export CSV");
  assert.match(text, /2,1,2 K 6,6 K,8,6,player,.*Wrong draw/);
});

test("on a small phone, pasted hands with no header open through the column chooser", async () => {
  const table = await open({ size: sizes.small, touch: true });
  await table.press("Paste hands");
  await table.page.getByRole("textbox").fill("K 8\t5 2\n4 3\tJ 7");
  await assertAccessible(table.page);
  await table.page.getByRole("button", { name: "Open", exact: true }).click();
  await shows(table, "Say what each column holds");
  await table.press("Column 1");
  await assertAccessible(table.page);
  await table.press("Banker cards");
  await table.press("Read the file this way");
  await shows(table, "Banker wins, natural eight");
  await table.press("Details");
  await table.press("Summary");
  assert.match(await table.text(), /Banker, Rounds: 1, Rate: 50.0%, Expected: 45.9%/);
  await assertAccessible(table.page);
});

test("the game in progress is reviewed and shared unharmed, and the link shows the same round", async () => {
  const table = await open({ options: { speed: "instant", seed: "4" } });
  for (const name of ["Buy chips", "Bet on Banker", "Deal"]) await table.press(name);
  const before = await recordOf(table);
  await table.press("Replay");
  await table.press("Review my game");
  await shows(table, "Round 1 of 1");
  await table.press("Share");
  await table.press("Link to this shoe");
  const link = await table.page.getByRole("textbox").inputValue();
  await table.page.getByRole("button", { name: "Close" }).click();
  assert.equal(await recordOf(table), before);
  assert.doesNotMatch(link, /seed/);
  assert.deepEqual(replayNatively(link).rounds, replayNatively(before).rounds);

  const other = await browser.open({ url: link });
  await shows(other, "Round 1 of 1");
  const callOf = ({ frame }) => frame.locator('[data-node="viewer.call"]').textContent();
  assert.equal(await callOf(other), await callOf(table));
});

test("any of 100,000 rounds is one press away", async () => {
  const words = ["simulate", "--rounds", "100000", "--seed", "1", "--record", "-"];
  const long = execFileSync(path.join(nativeFolder, "baccarat"), words, { maxBuffer: 1 << 28 });
  const table = await open();
  table.page.setDefaultTimeout(300_000);
  await pick(table, long, "long.bacc");
  await shows(table, "Round 1 of 100,000");
  await table.key("End");
  assert.match(await table.text(), /Round 100,000 of 100,000/);
  await clickAlong(table, "viewer.chart", 0.5);
  assert.match(await table.text(), /Round (49|50),\d{3} of 100,000/);
});

test("the element replays its src and what it is given to load, and names a file that it cannot read", async () => {
  const { page } = await browser.openPage(
    `<baccarat-table id="good" mode="replay" src="game.bacc" style="width:280px"></baccarat-table>
     <baccarat-table id="bad" mode="replay" src="notes.txt"></baccarat-table>`,
    { files: { "game.bacc": record, "notes.txt": "nothing here" } },
  );
  const table = await tableIn(page, "#good");
  assert.equal((await call(page, "#good", "state")).digest, replayNatively(record).digest);
  assert.equal(await call(page, "#good", "record"), record);
  await table.press("Next round");
  assert.equal((await heard(page, "round")).at(-1).detail.bets[0].net_cents, -5000);
  await call(page, "#good", "load", history);
  assert.equal((await call(page, "#good", "state")).problems, 1);
  await assert.rejects(call(page, "#good", "load", ""), /empty/);
  assert.equal((await call(page, "#good", "state")).rounds, 3);
  assert.equal(await call(page, "#good", "record"), history);
  await shows(await tableIn(page, "#bad"), "No rounds were found");
  assert.equal((await heard(page, "error")).find(({ id }) => id === "bad").detail.attribute, "src");
});
