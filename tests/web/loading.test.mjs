import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { PassThrough } from "node:stream";
import { test } from "node:test";
import { firstHandFiles } from "../../scripts/site/first-hand.mjs";
import { stepThrough } from "./support/embedding.mjs";
import { Table, serve, siteFolder, sizes, useBrowser } from "./support/harness.mjs";
import { instant, playRound } from "./support/play.mjs";
import { waitFor } from "./support/processes.mjs";
import { halfOf, newHash, nextRelease } from "./support/releases.mjs";

const browser = useBrowser();

const isRest = (pathname) => /^\/rest\.\w+\.wasm$/.test(pathname);

async function openServed(t, server, settings) {
  const host = await serve(siteFolder, server);
  t.after(host.close);
  return {
    host,
    table: await browser.open({ url: host.url, options: instant, size: sizes.phone, wait: false, ...settings }),
  };
}

test("the first hand needs only the files that the size limit counts", async (t) => {
  const never = new Promise(() => undefined);
  const { host, table } = await openServed(
    t,
    { intercept: (pathname) => (isRest(pathname) ? never : undefined) },
    { partial: true },
  );
  const elsewhere = [];
  table.page.on("request", (request) => request.url().startsWith(host.url) || elsewhere.push(request.url()));
  await table.idle();
  await playRound(table);
  const names = host.requests
    .filter((pathname) => !isRest(pathname))
    .map((pathname) => pathname.slice(1) || "index.html");
  // The browser may look at these once the table is playable.
  const forInstalling = /^(manifest\.webmanifest|icon-\d+\.\w+\.png)$/;
  assert.deepEqual(
    names.filter((name) => ![...firstHandFiles, forInstalling].some((pattern) => pattern.test(name))),
    [],
  );
  assert.deepEqual(elsewhere, []);
});

test("until the rest comes, each tab and dialog waits for it, and a worked hand needs none of it", async (t) => {
  let answer;
  let held = new Promise((resolve) => (answer = resolve));
  const { host, table } = await openServed(
    t,
    { intercept: (pathname) => (isRest(pathname) ? held : undefined) },
    { partial: true },
  );
  await table.idle();
  for (const name of ["Learn", /^Score$/, "Odds", "Replay", "Menu"]) {
    await table.press(name);
    assert.match(await table.text(), /still loading/);
  }
  const hand = await browser.open({
    url: host.url,
    options: { mode: "hand", cards: "9H 8C 2S 7D 4D 2H" },
    partial: true,
  });
  await stepThrough(hand);
  assert.match(await hand.text(), /Banker wins/);
  await hand.page.close();

  answer({ status: 404 });
  await table.button("Try again").waitFor();
  held = undefined;
  await table.press("Try again");
  await table.button("My play").waitFor();
  assert.ok(table.errors.splice(0).every((error) => error.includes("404")));
});

test("a worked hand in an element needs only the first part, and says so if the script is missing", async (t) => {
  const page = `<link rel="icon" href="data:,"><script src="embed.js"></script>
    <baccarat-table mode="hand" cards="9H 8C 2S 7D 4D 2H" lang="es"></baccarat-table>`;
  let withheld = /^\/rest\./;
  const intercept = (pathname) => {
    if (pathname === "/page.html") return { type: "text/html", body: page };
    return withheld.test(pathname) ? { status: 404 } : undefined;
  };
  const host = await serve(siteFolder, { intercept });
  t.after(host.close);
  const opened = await browser.open({ url: `${host.url}page.html`, wait: false });
  const ready = () => opened.page.locator("baccarat-table").evaluate((element) => element.ready);
  await ready();
  const frame = opened.page.frames()[1];
  const hand = new Table(opened.page, { frame, partial: true });
  for (let step = 0; step < 8; step++) {
    await frame.locator('[data-node="learn.next"]').press("Enter");
    await hand.idle();
    assert.doesNotMatch(await hand.text(), /[a-z]\.[a-z]/, "a sentence shows as its key");
  }
  await frame.locator("#mirror", { hasText: "Banca" }).waitFor();
  assert.equal(await frame.locator('[data-state="failed"]').count(), 0);

  withheld = /^\/app\..*js$/;
  await opened.page.reload();
  await assert.rejects(ready(), /script has not started/);
  assert.ok(opened.errors.splice(0).every((error) => error.includes("404")));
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

function withOneByteChanged(pathname) {
  const body = readFileSync(path.join(siteFolder, pathname));
  body[body.length - 1] ^= 1;
  return { body };
}

const failures = {
  "a missing file": [() => ({ status: 404 }), /The server answered 404 for table\.wasm/],
  "a page in the file's place": [() => ({ type: "text/html", body: "<p>Sign in" }), /table\.wasm is damaged/],
  "a file of the right length that differs": [withOneByteChanged, /table\.wasm is damaged/],
};
for (const [name, [answer, cause]] of Object.entries(failures)) {
  test(`a load that fails on ${name} says so, and can be tried again`, async (t) => {
    let broken = true;
    const { table } = await openServed(t, {
      intercept: (pathname) => (broken && pathname.endsWith(".wasm") ? answer(pathname) : undefined),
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

test("half a file that the browser has cached for a year is fetched again", async (t) => {
  let uploading = true;
  const { table } = await openServed(t, {
    headers: { "Cache-Control": "max-age=31536000, immutable" },
    intercept: (pathname) => (uploading && pathname.endsWith(".wasm") ? halfOf(siteFolder, pathname) : undefined),
  });
  await assert.rejects(table.idle(), /table\.wasm is damaged/);
  uploading = false;
  await table.reload();
});

/** An answer that stops after a few bytes. */
function stalledAnswer() {
  const body = new PassThrough();
  body.write("start");
  return { body };
}

/** Opens the game on a host that stalls table.wasm until `recover()`. A browser may make two requests of one try. */
async function openStalling(t) {
  const context = await browser.browser.newContext({ serviceWorkers: "block" });
  await context.clock.install();
  const isWasm = (pathname) => /table\.\w+\.wasm$/.test(pathname);
  let stalls = true;
  const host = await serve(siteFolder, { intercept: (name) => (stalls && isWasm(name) ? stalledAnswer() : undefined) });
  t.after(host.close);
  const table = await browser.open({ url: host.url, context, wait: false });
  const requests = () => host.requests.filter(isWasm).length;
  await waitFor("the first request", requests);
  const untilTimedOut = (what, probe) =>
    waitFor(what, async () => (await probe()) || void (await context.clock.fastForward(16_000)));
  return { table, untilTimedOut, requests, recover: () => (stalls = false) };
}

test("a download that stalls is tried again unasked", async (t) => {
  const { table, untilTimedOut, requests, recover } = await openStalling(t);
  recover();
  await untilTimedOut("a second try", () => requests() > 1);
  await table.idle();
  assert.ok(await table.offers("Buy chips"));
});

test("a download that stalls twice says so, and offers another try", async (t) => {
  const { table, untilTimedOut, recover } = await openStalling(t);
  await untilTimedOut("the failure", () => table.page.isVisible("#retry"));
  await assert.rejects(table.idle(), /The download of table\.wasm stalled/);
  recover();
  await Promise.all([table.page.waitForEvent("load"), table.press("Try again", { wait: false })]);
  await table.idle();
});

test("an element whose src stalls twice says so", async (t) => {
  // Only the page's long waits are cut short, so the frame's own downloads are not hurried.
  const body = `<link rel="icon" href="data:,"><script src="embed.js"></script>
    <script>
      tries = 0;
      const [plainFetch, plainTimeout] = [fetch, setTimeout];
      fetch = (...how) => (tries++, plainFetch(...how));
      setTimeout = (work, wait) => plainTimeout(work, wait > 10_000 ? 200 : wait);
    </script>
    <baccarat-table mode="replay" src="pages/example-shoe.bacc"></baccarat-table>`;
  const intercept = (pathname) => {
    if (pathname === "/page.html") return { type: "text/html", body };
    return pathname.endsWith(".bacc") ? stalledAnswer() : undefined;
  };
  const host = await serve(siteFolder, { intercept });
  t.after(host.close);
  const { page } = await browser.open({ url: `${host.url}page.html`, wait: false });
  const ready = page.locator("baccarat-table").evaluate((element) => element.ready);
  await assert.rejects(ready, /example-shoe\.bacc stalled/);
  assert.equal(await page.evaluate(() => window.tries), 2);
});

for (const [part, [before, after]] of Object.entries({
  "a lesson": [["Learn"], "Start lesson 1"],
  "the simulator": [["Odds"], "Simulator"],
  "the simulator again": [["Odds", "Simulator"], "Run"],
})) {
  test(`a tab that has outlived its release offers a reload when it needs ${part}`, async (t) => {
    const { host, table } = await openServed(t, {}, { size: sizes.desktop });
    await table.idle();
    const simulated = () => waitFor("the simulation", () => table.offers(/CSV/));
    for (const name of before) await table.press(name);
    if (before.includes("Simulator")) await simulated();
    // Cancel has just become Run, and takes no press until the table rests.
    await table.idle();
    host.folder = nextRelease(t);
    await table.press(after, { wait: false });
    const offer = table.page.getByRole("dialog", { name: "The site has been updated" });
    await offer.waitFor();
    await table.screenshot("outdated");
    assert.ok(table.errors.splice(0).every((error) => error.includes("404")));
    await Promise.all([table.page.waitForEvent("load"), offer.getByRole("button", { name: "Reload" }).click()]);
    await table.idle();
    assert.ok(host.requests.includes(`/table.${newHash}.wasm`));
  });
}
