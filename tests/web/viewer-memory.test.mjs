import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/harness.mjs";
import { pick, shows } from "./support/replay.mjs";

// 24 MB for each program: enough for the table, and not for a million rounds.
const browser = useBrowser({ flags: ["--js-flags=--wasm-max-mem-pages=384"] });

test("a file that needs more memory than there is gives a message, and the open one stays", async () => {
  const table = await browser.open({ options: { mode: "replay" }, size: { width: 900, height: 500 } });
  await pick(table, "BPPBT", "short.txt");
  await shows(table, "Round 1 of 5");
  await table.press("Open another");
  await pick(table, `${"BPPBTBBPPB".repeat(7)}\n`.repeat(14_000), "long.txt");
  await shows(table, "There is not enough memory");
  await table.press("Close");
  await table.press("Next round");
  assert.match(await table.text(), /Round 2 of 5/);
});
