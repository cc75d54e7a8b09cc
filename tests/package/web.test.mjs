// The site as a zip and as one file.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve, useBrowser } from "../web/support/harness.mjs";
import { replayNatively, temporaryFolder } from "../web/support/native.mjs";
import { instant, playRound, recordOf } from "../web/support/play.mjs";
import { waitFor } from "../web/support/processes.mjs";
import { checkNotices, packageFile, unpack } from "./support.mjs";

const browser = useBrowser();

test("the zip runs on a plain static host under a sub-path, and from disk", async (context) => {
  const folder = unpack(packageFile("-web.zip"), temporaryFolder(context));
  checkNotices(readFileSync(path.join(folder, "NOTICES.txt"), "utf8"));
  const host = await serve(folder, { base: "/some/where/" });
  context.after(host.close);
  for (const url of [host.url, pathToFileURL(path.join(folder, "index.html")).href]) {
    const table = await browser.open({ url, options: instant });
    await playRound(table);
    assert.equal(replayNatively(await recordOf(table)).rounds.length, 1);
  }
});

test("the one HTML file plays, saves, teaches and simulates from disk, with no other request", async (context) => {
  const file = path.join(temporaryFolder(context), "my game.html");
  cpSync(packageFile(".html"), file);
  checkNotices(readFileSync(file, "utf8"));
  const url = pathToFileURL(file).href;
  const table = await browser.open({ url, options: instant, offline: true });
  const requests = [];
  table.page.on("request", (request) => requests.push(request.url()));
  await playRound(table);
  await table.reload();
  assert.equal(replayNatively(await recordOf(table)).rounds.length, 1);

  await table.page.goto(`${url}?mode=lesson&lesson=naturals`);
  await waitFor("the lesson", async () => /Step 1 of/.test(await table.text()));
  await table.page.goto(`${url}?mode=odds`);
  await table.idle();
  await table.press("Simulator");
  await table.press("Run");
  await waitFor("the simulation", () => table.offers(/CSV/));
  assert.deepEqual(
    requests.filter((address) => !address.startsWith(url) && !/^(blob|data):/.test(address)),
    [],
  );
});
