// The worker decodes text and unzips workbooks with other libraries than the command does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { useAuthorSite } from "./support/embedding.mjs";
import { pick, shows } from "./support/replay.mjs";

const browser = useAuthorSite();
const workbook = readFileSync(new URL("../import/samples/one-night.xlsx", import.meta.url));

async function opens(table, buffer, text) {
  await pick(table, buffer, "rounds");
  await shows(table, text);
}

const openViewer = () => browser.open({ options: { mode: "replay", speed: "instant" } });

test("a workbook that LibreOffice saved opens, and one that is cut off or swollen is refused", async () => {
  const table = await openViewer();
  await opens(table, workbook.subarray(0, 3000), "damaged or cut off");
  const parts = unzipSync(workbook);
  parts["xl/styles.xml"] = Buffer.concat([parts["xl/styles.xml"], Buffer.alloc(9_000_000, " ")]);
  await opens(table, Buffer.from(zipSync(parts)), "unpacks to more than the limit");
  await opens(table, workbook, "Round 1 of 4");
  assert.match(await table.text(), /9 of hearts/i);
});

test("a workbook with backslashes in its paths opens, and one with a changed card is refused", async () => {
  const table = await openViewer();
  const parts = Object.entries(unzipSync(workbook)).map(([name, bytes]) => [name.replaceAll("/", "\\"), bytes]);
  const stored = Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }));
  const changed = Buffer.from(stored);
  changed.write("8", changed.indexOf("9♥ 2♠"));
  await opens(table, changed, "damaged or cut off");
  await opens(table, stored, "Round 1 of 4");
});

test("text in GBK opens, and so does UTF-16 with a bad unit", async () => {
  const gbk = Buffer.from("d7afcfd0bacd", "hex");
  const utf16 = Buffer.from("\uFEFFWinner,Note\n莊,\uD83D\n閒,\n和,\n莊,\n閒,\n", "utf16le");
  await opens(await openViewer(), gbk, "Round 1 of 3");
  await opens(await openViewer(), utf16, "Round 1 of 5");
});
