import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root, useBrowser } from "./support/harness.mjs";
import { endOf, replayNatively } from "./support/native.mjs";
import { instant, playRound, recordOf } from "./support/play.mjs";
import { withSavedGame } from "./support/storage.mjs";

const browser = useBrowser();

test("a whole shoe played by clicks on the canvas replays natively to the same digest", async () => {
  const table = await browser.open({ options: instant, size: { width: 900, height: 640 } });
  await table.page.addStyleTag({ content: "#mirror * { pointer-events: none !important }" });
  await table.page.evaluate(() => {
    window.clicked = new Set();
    addEventListener("pointerdown", ({ target }) => window.clicked.add(target.tagName));
  });

  const bets = ["Bet on Banker", "Bet on Player", "Bet on Tie"];
  let played = 0;
  while (!(await table.offers("Deal from the next shoe"))) {
    assert.ok(played < 110, "the shoe never ended");
    await playRound(table, bets[played++ % bets.length]);
  }
  await table.press("Close");
  const record = await recordOf(table);
  assert.deepEqual(await table.page.evaluate(() => [...window.clicked]), ["CANVAS"]);

  const replayed = replayNatively(record);
  assert.ok(played >= 65, `eight decks gave only ${played} rounds`);
  assert.deepEqual({ rounds: replayed.rounds.length, digest: replayed.digest }, { ...endOf(record), rounds: played });
  assert.ok(replayed.rounds.every((round) => round.bets.length === 1));
});

// tests/digests holds g++ and clang to the same last lines.
test("WebAssembly gives the fixed records their digests", async () => {
  const folder = path.join(root, "tests", "digests", "records");
  const names = readdirSync(folder);
  assert.ok(names.length >= 4);
  for (const name of names) {
    const record = readFileSync(path.join(folder, name), "utf8");
    const table = await browser.open(withSavedGame(browser.host, record.replace(/^end .*\n/m, "")));
    assert.deepEqual(endOf(await recordOf(table)), endOf(record), name);
    await table.page.close();
  }
});
