import assert from "node:assert/strict";
import axe from "axe-core";

/** Fails if axe-core finds a violation in a Playwright page or any of its frames. */
export async function assertAccessible(page) {
  for (const frame of page.frames()) await frame.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`),
    [],
  );
  assert.ok(passes.length > 0);
}
