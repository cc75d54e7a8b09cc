import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { serve } from "../../../scripts/site/server.mjs";
import { launchChromium, openTable } from "./chromium.mjs";
import { siteFolder } from "./paths.mjs";

export { serve };
export { sizes } from "./chromium.mjs";
export { nativeFolder, root, siteFolder } from "./paths.mjs";
export { Table } from "./table.mjs";

/**
 * Call once at the top of a test file: serves the site and starts Chromium. After each test its pages are closed, and
 * it fails if one of them logged an error that the test did not take out of `table.errors`.
 */
export function useBrowser({ flags, webgl, server } = {}) {
  let tables = [];
  const harness = {
    /** See openTable for the settings. `url` defaults to the site. */
    async open(settings = {}) {
      const table = await openTable(harness.browser, { url: harness.host.url, ...settings, wait: false });
      tables.push(table);
      if (settings.wait ?? true) await table.idle();
      return table;
    },
  };
  before(async () => {
    harness.host = await serve(siteFolder, server);
    harness.browser = await launchChromium(flags, { webgl });
  });
  afterEach(async () => {
    const errors = tables.flatMap((table) => table.errors);
    tables = [];
    for (const context of harness.browser.contexts()) await context.close();
    assert.deepEqual(errors, []);
  });
  after(async () => {
    await harness.browser?.close();
    await harness.host?.close();
  });
  return harness;
}
