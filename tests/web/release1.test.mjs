// The element against release 1: what each call gave there, and the last event of each kind that came of them.
// Not frozen: `seconds`, and `done` straight after a lesson's last answer, which release 1 set one step late.

import { test } from "node:test";
import { assertKeeps, frozenCases } from "../release1/frozen.mjs";
import { call, heard, tableIn, useAuthorSite } from "./support/embedding.mjs";
import { withStorage } from "./support/storage.mjs";

const browser = useAuthorSite();

for (const { name, tag, stored = {}, calls, events } of frozenCases("element.jsonl")) {
  test(`as in release 1: ${name}`, async () => {
    const { page } = await browser.openPage(tag, withStorage(browser.host, stored));
    const table = await tableIn(page);
    for (const [method, argument, result] of calls) {
      assertKeeps(await call(page, "baccarat-table", method, argument), result, `${method}(${argument})`);
      await table.idle();
    }
    for (const [event, detail] of Object.entries(events)) {
      assertKeeps((await heard(page, event)).at(-1)?.detail, detail, `baccarat-${event}`);
    }
  });
}
