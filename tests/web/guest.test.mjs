// An embedded table is a good guest: it costs little, takes nothing from the page, and leaves nothing behind.

import assert from "node:assert/strict";
import { test } from "node:test";
import { call, heard, setAttributes, tableIn, useAuthorSite, workedHand } from "./support/embedding.mjs";
import { sizes } from "./support/harness.mjs";
import { feltShare } from "./support/pictures.mjs";
import { playRound } from "./support/play.mjs";
import { waitFor } from "./support/processes.mjs";

let intercept;
const browser = useAuthorSite({ server: { intercept: (pathname) => intercept?.(pathname) } });
const tag = "baccarat-table";
const gap = (height) => `<div style="height: ${height}px"></div>`;
const hand = (more = "") => `<baccarat-table mode="hand" cards="${workedHand}" ${more}></baccarat-table>`;
const game = (more = "") => `<baccarat-table chips="500" speed="instant" ${more}></baccarat-table>`;
const wasmRequests = () => browser.host.requests.filter((name) => /table\.\w+\.wasm/.test(name)).length;

test("it reserves its space behind a poster, and loads only when it comes into view", async () => {
  browser.host.requests.length = 0;
  const { page } = await browser.openPage(`${gap(2000)}${hand()}<p>After</p>`);
  const place = () => page.locator("p").evaluate((after) => after.offsetTop);
  const before = await place();
  assert.ok(await page.getByText("A hand of baccarat").isVisible());
  await page.waitForTimeout(500);
  assert.deepEqual(browser.host.requests, ["/embed.js"]);
  await tableIn(page);
  assert.equal(await page.getByText("A hand of baccarat").count(), 0);
  assert.equal(await place(), before);
  assert.ok(before > 2300);
});

test("every mode fits its container from 280 px up, and the page may set the height", async () => {
  const { page } = await browser.openPage(`<div id="column">${hand('speed="instant"')}</div>`);
  const table = await tableIn(page);
  const strayButtons = () =>
    table.frame.$$eval("#mirror button", (buttons) =>
      buttons
        .filter((button) => {
          const { left, right, top, bottom } = button.getBoundingClientRect();
          const outsideHeight = !button.closest(".scroll") && (top < 0 || bottom > innerHeight + 1);
          return left < 0 || right > innerWidth + 1 || outsideHeight;
        })
        .map((button) => button.dataset.node),
    );
  for (const mode of ["hand", "lesson", "drill", "odds", "replay", "play"]) {
    await setAttributes(page, tag, { mode, lesson: "4", drill: "pay", cards: mode === "hand" ? workedHand : null });
    for (const width of [280, 520, 1100]) {
      await page.locator("#column").evaluate((column, pixels) => (column.style.width = `${pixels}px`), width);
      await table.frame.waitForFunction((pixels) => document.getElementById("canvas").width === pixels, width);
      await table.idle();
      assert.deepEqual(await strayButtons(), [], `${mode} at ${width}`);
    }
  }
  await page.locator(tag).evaluate((element) => (element.style.height = "777px"));
  await table.frame.waitForFunction(() => innerHeight === 777);
});

test("twenty tables all work, download the wasm once and keep their own state", async () => {
  browser.host.requests.length = 0;
  const tables = Array.from({ length: 20 }, (_, seed) => game(`seed="${seed}" loading="eager" style="width: 300px"`));
  const { page } = await browser.openPage(tables.join(""), { size: { width: 400, height: 700 } });
  const states = await page.$$eval(tag, (elements) =>
    Promise.all(elements.map((table, index) => table.send(`bet player ${10 + index}`))),
  );
  assert.deepEqual(
    states.map((state) => state.chips_cents),
    states.map((_, index) => (490 - index) * 100),
  );
  // More tables than a browser has WebGL contexts.
  for (const index of [...states.keys(), 0]) {
    const selector = `${tag} >> nth=${index}`;
    const table = await tableIn(page, selector);
    if (await table.offers("Deal")) await table.press("Deal");
    assert.ok((await feltShare(page, await page.screenshot())) > 0.1, `table ${index} is blank`);
  }
  const digests = await page.$$eval(tag, (all) => Promise.all(all.map(async (table) => (await table.state()).digest)));
  assert.equal(new Set(digests).size, 20);
  assert.equal(wasmRequests(), 1);
});

test("when the table that is downloading the wasm is removed, another takes over", async (context) => {
  browser.host.requests.length = 0;
  intercept = (pathname) => (pathname.endsWith(".wasm") && wasmRequests() === 1 ? new Promise(() => {}) : undefined);
  context.after(() => (intercept = undefined));
  const { page } = await browser.openPage(hand('id="first"') + gap(2000) + hand('id="second"'));
  await waitFor("the first download", () => wasmRequests() === 1);
  const state = call(page, "#second", "state");
  await waitFor("the second frame", () => page.frames().length === 3);
  await page.locator("#first").evaluate((table) => table.remove());
  assert.equal((await state).mode, "hand");
});

test("removing a table frees it and rejects its calls, and putting it back starts it again", async () => {
  const { page } = await browser.openPage(game());
  // Not tableIn, whose handle on the frame would keep the element alive.
  await call(page, tag, "state");
  const outcomes = await page.evaluate(() => {
    const table = (window.kept = document.querySelector("baccarat-table"));
    const during = table.send("bet tie 5");
    table.remove();
    return Promise.all([during, table.state()].map((answer) => answer.catch((error) => error.message)));
  });
  assert.deepEqual(outcomes, Array(2).fill("The table is no longer in the page."));
  assert.equal(page.frames().length, 1);
  await page.evaluate(() => document.body.append(window.kept));
  assert.equal((await call(page, tag, "state")).chips_cents, 50000);

  await page.evaluate(() => {
    window.weak = new WeakRef(window.kept);
    window.kept.remove();
    delete window.kept;
  });
  await waitFor("the element to be collected", async () => {
    await page.requestGC();
    return page.evaluate(() => window.weak.deref() === undefined);
  });
});

test("it takes no focus and no keys, and Tab passes through it", async () => {
  const { page } = await browser.openPage(`<input autofocus>${hand('speed="instant"')}${game()}<a href="#">End</a>`);
  const [table] = [await tableIn(page, `${tag} >> nth=0`), await tableIn(page, `${tag} >> nth=1`)];
  await setAttributes(page, `${tag} >> nth=0`, { mode: "drill", drill: "draw" });
  await call(page, `${tag} >> nth=1`, "send", "deal");
  const shown = await table.text();
  await page.keyboard.type("d 1b");
  assert.equal(await page.locator("input").inputValue(), "d 1b");
  assert.equal(await table.text(), shown);

  let presses = 0;
  for (; presses < 60 && (await page.locator("a:focus").count()) === 0; presses++) await page.keyboard.press("Tab");
  assert.ok(presses > 5 && presses < 60, `${presses} presses`);
});

test("the wheel and a finger scroll the page over it, and place no bet", async () => {
  const { page } = await browser.openPage(game() + gap(3000), { size: sizes.phone, touch: true });
  const table = await tableIn(page, tag, { touch: true });
  const { x, y } = await table.pointOf("Bet on Banker");
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (let moved = 15; moved <= 150; moved += 15) await touch("touchMove", [{ x, y: y - moved }]);
  await page.waitForFunction(() => scrollY > 100);
  await page.waitForTimeout(300);
  await touch("touchEnd", []);
  assert.deepEqual((await call(page, tag, "state")).bets, []);

  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, 300);
  await page.waitForFunction(() => scrollY >= 250);
});

test("it makes no sound until asked, and stores nothing", async () => {
  const init = () => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.sounded = true;
      }
    };
  };
  const { page } = await browser.openPage(game(), { init, serviceWorkers: "allow" });
  const table = await tableIn(page);
  await playRound(table);
  assert.equal(await table.frame.evaluate(() => window.sounded), undefined);
  await table.press(/sound/i);
  await playRound(table);
  assert.equal(await table.frame.evaluate(() => window.sounded), true);

  // The site's own page installs its service worker after a second.
  await page.waitForTimeout(1500);
  for (const frame of page.frames()) {
    const stored = await frame.evaluate(async () => [
      ...[localStorage, sessionStorage].flatMap(Object.keys),
      ...(await indexedDB.databases()),
      ...(await caches.keys()),
      ...(await navigator.serviceWorker.getRegistrations()),
      ...document.cookie,
    ]);
    assert.deepEqual(stored, []);
  }
});

test("each persistent table has its own store, apart from the site's saved game", async () => {
  const site = await browser.open({ options: { speed: "instant" } });
  await playRound(site);
  const siteStore = () => site.page.evaluate(() => Object.entries(localStorage).filter(([key]) => /:site:/.test(key)));
  const saved = await siteStore();
  assert.notDeepEqual(saved, []);

  const stores = ["persist", "persist", 'persist="site"', ""];
  const tables = stores.map((store) => `<baccarat-table ${store}></baccarat-table>`).join("");
  const { page } = await browser.openPage(tables, { context: site.page.context() });
  const chips = () => page.$$eval(tag, (all) => Promise.all(all.map(async (one) => (await one.state()).chips_cents)));
  assert.deepEqual(await chips(), [0, 0, 0, 0]);
  await page.$$eval(tag, (all) => Promise.all(all.map((table, index) => table.send(`buy ${index + 1}00`))));
  await page.reload();
  assert.deepEqual(await chips(), [10000, 20000, 30000, 0]);

  await setAttributes(page, `${tag} >> nth=0`, { seed: "7" });
  assert.equal((await chips())[0], 0);
  await setAttributes(page, `${tag} >> nth=0`, { seed: null });
  assert.equal((await chips())[0], 10000);
  assert.deepEqual((await siteStore()).sort(), saved.sort());
  assert.deepEqual(await heard(page, "error"), []);
});
