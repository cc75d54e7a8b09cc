import assert from "node:assert/strict";
import { test } from "node:test";
import { firstHandFiles } from "../../scripts/site/first-hand.mjs";
import { serve, siteFolder, sizes, useBrowser } from "./support/harness.mjs";
import { instant, playRound } from "./support/play.mjs";

const browser = useBrowser();

async function openServed(t, server, settings) {
  const host = await serve(siteFolder, server);
  t.after(host.close);
  return {
    host,
    table: await browser.open({ url: host.url, options: instant, size: sizes.phone, wait: false, ...settings }),
  };
}

test("the first hand needs only the files that the size limit counts", async (t) => {
  const { host, table } = await openServed(t);
  const elsewhere = [];
  table.page.on("request", (request) => request.url().startsWith(host.url) || elsewhere.push(request.url()));
  await table.idle();
  await playRound(table);
  const names = host.requests.map((pathname) => pathname.slice(1) || "index.html");
  // The browser may look at these once the table is playable.
  const forInstalling = /^(manifest\.webmanifest|icon-\d+\.\w+\.png)$/;
  assert.deepEqual(
    names.filter((name) => ![...firstHandFiles, forInstalling].some((pattern) => pattern.test(name))),
    [],
  );
  assert.deepEqual(elsewhere, []);
});

test("loading shows progress", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const { table } = await openServed(t, { intercept: (pathname) => (pathname.endsWith(".wasm") ? held : undefined) });
  assert.ok(await table.page.getByRole("progressbar", { name: "Setting up the table" }).isVisible());
  release();
  await table.idle();
  assert.equal(await table.page.getAttribute("#progress", "value"), "1");
  assert.ok(await table.page.isHidden("#curtain"));
});

const failures = {
  "a missing file": [{ status: 404 }, /The server answered 404 for table\.wasm/],
  "a page in the file's place": [{ type: "text/html", body: "<p>Sign in" }, /table\.wasm is damaged/],
};
for (const [name, [answer, cause]] of Object.entries(failures)) {
  test(`a load that fails on ${name} says so, and can be tried again`, async (t) => {
    let broken = true;
    const { table } = await openServed(t, {
      intercept: (path) => (broken && path.endsWith(".wasm") ? answer : undefined),
    });
    await assert.rejects(table.idle(), cause);
    assert.ok(table.errors.splice(0).every((error) => error.includes("404")));
    broken = false;
    await Promise.all([table.page.waitForEvent("load"), table.press("Try again", { wait: false })]);
    await table.idle();
    assert.ok(await table.offers("Buy chips"));
  });
}

test("a browser without WebAssembly is told so", async (t) => {
  const { table } = await openServed(t, {}, { init: () => delete window.WebAssembly });
  await assert.rejects(table.idle(), /needs WebAssembly/);
});
