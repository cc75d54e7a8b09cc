import assert from "node:assert/strict";
import axe from "axe-core";

/** Fails if axe-core finds a violation in a Playwright page or frame. */
export async function assertAccessible(frame) {
  await frame.evaluate(axe.source);
  const { violations, passes } = await frame.evaluate(() => globalThis.axe.run({ iframes: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`),
    [],
  );
  assert.ok(passes.length > 0);
}
