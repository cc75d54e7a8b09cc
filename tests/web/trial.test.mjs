import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { nativeFolder, sizes, useBrowser } from "./support/harness.mjs";
import { pick, shows } from "./support/replay.mjs";

const browser = useBrowser();
const rounds = "P P B T P B\n";

async function tryOnRounds(settings) {
  const table = await browser.open({ options: { mode: "replay", speed: "instant" }, ...settings });
  await pick(table, rounds, "night.txt");
  await shows(table, "Round 1 of 6");
  if (await table.offers("Details")) await table.press("Details");
  await table.press("Try a system");
  await shows(table, "Martingale on your rounds: +17");
  await table.idle();
  return table;
}

test("a system tried on the viewer's file gives what the command gives", async () => {
  const table = await tryOnRounds();
  await assertAccessible(table.page);
  for (const name of ["Compare Your own", "Run"]) await table.press(name);
  await shows(table, "1-3-2-4 on your rounds: −31");
  const { text } = await table.download("Save JSON");
  const words = ["simulate", "--shoes", "-", "--system", "flat,martingale,paroli,1-3-2-4", "--json"];
  const native = execFileSync(path.join(nativeFolder, "baccarat"), [...words, "--seed", JSON.parse(text).seed], {
    input: rounds,
    encoding: "utf8",
  });
  assert.equal(text, native);
  await table.key("Escape");
  assert.match(await table.text(), /Round 1 of 6/);
  assert.equal(await table.page.evaluate(() => document.activeElement.dataset.node), "viewer.play");
});

test("a system can be tried on a phone, and the rounds are still there afterwards", async () => {
  const table = await tryOnRounds({ size: sizes.phone, touch: true });
  await assertAccessible(table.page);
  for (const name of ["Change plan", "Bet: Player", "Run"]) await table.press(name);
  await shows(table, "Martingale on your rounds: +20");
  await table.press("Back to the rounds");
  assert.match(await table.text(), /Round 1 of 6/);
});

test("the browser's Back goes from a trial to the rounds", async () => {
  const table = await tryOnRounds({ size: sizes.phone, touch: true });
  await table.page.goBack();
  await shows(table, "Round 1 of 6");
});
