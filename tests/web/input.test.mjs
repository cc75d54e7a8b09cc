// The ways in which SDL, ImGui and Emscripten are known to go wrong in a page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Table, serve, siteFolder, sizes, useBrowser } from "./support/harness.mjs";
import { differingShare } from "./support/pictures.mjs";
import { countLines, instant, playRound, recordOf } from "./support/play.mjs";

const article = `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body style="margin:0;height:4000px">
  <input id="before" autofocus><iframe src="./?speed=instant&chips=1000" style="display:block;width:100%;height:700px;border:0"></iframe>
  <input id="after">`;
const browser = useBrowser({
  server: { intercept: (path) => (path === "/article" ? { type: "text/html", body: article } : undefined) },
});
const options = { ...instant, chips: "1000", seed: "9" };

async function openArticle(settings) {
  const { page } = await browser.open({
    url: `${browser.host.url}article`,
    size: sizes.phone,
    wait: false,
    ...settings,
  });
  const table = new Table(page, { frame: page.mainFrame().childFrames()[0], touch: settings?.touch });
  await table.idle();
  return table;
}

async function betsMade(table) {
  return countLines(await recordOf(table), "bet ");
}

async function touchScreen(table) {
  const session = await table.page.context().newCDPSession(table.page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

test("each kind of press acts exactly once", async () => {
  const table = await browser.open({ options, size: sizes.phone, touch: true });
  const spot = table.button("Bet on Player");
  const { x, y } = await table.pointOf("Bet on Player");
  const presses = [
    () => table.page.mouse.click(x, y),
    () => table.page.touchscreen.tap(x, y),
    () => spot.press("Enter"),
    () => spot.press("Space"),
    () => spot.evaluate((button) => button.click()),
    // As a screen reader does: pointer events with no useful position, then a click.
    () =>
      spot.evaluate((button) => {
        for (const type of ["pointerdown", "pointerup", "click"])
          button.dispatchEvent(new PointerEvent(type, { bubbles: true }));
      }),
  ];
  for (const [index, press] of presses.entries()) {
    await press();
    assert.equal(await betsMade(table), index + 1, String(press));
  }
});

test("quick presses are all counted, and one that is released elsewhere is not", async () => {
  const table = await browser.open({ options, size: sizes.phone });
  const { mouse } = table.page;
  const { x, y } = await table.pointOf("Bet on Player");
  await mouse.click(x, y, { clickCount: 3 });
  await mouse.click(x, y, { button: "right" });
  await mouse.down();
  await mouse.move(x, 100);
  await mouse.up();
  assert.equal(await betsMade(table), 3);
});

test("a cancelled touch and a pinch place no bet, and leave no hover behind", async () => {
  const table = await browser.open({ options, size: sizes.phone, touch: true });
  const before = await table.page.screenshot();
  const touch = await touchScreen(table);
  const spot = await table.pointOf("Bet on Banker");
  await touch("touchStart", spot);
  await touch("touchCancel");
  await touch("touchStart", spot);
  await touch("touchStart", spot, { x: 100, y: 200 });
  await touch("touchEnd");
  await table.idle();
  assert.equal(await differingShare(table.page, before, await table.page.screenshot()), 0);
  assert.equal(await betsMade(table), 0);
});

test("a tap leaves the same picture as a key", async () => {
  const [tapped, typed] = [await browser.open({ options, touch: true }), await browser.open({ options, touch: true })];
  await tapped.press("Bet on Banker");
  await typed.key("b");
  assert.equal(await differingShare(typed.page, await tapped.page.screenshot(), await typed.page.screenshot()), 0);
});

test("no key, wheel or touch is kept from the browser", async () => {
  const table = await browser.open({ options, size: sizes.phone, touch: true });
  await table.page.evaluate(() => {
    window.events = [];
    for (const type of ["keydown", "keypress", "keyup", "wheel", "touchstart", "touchend", "contextmenu"]) {
      addEventListener(type, (event) => window.events.push(event), { capture: true, passive: true });
    }
  });
  await table.press("Bet on Tie");
  await table.page.mouse.wheel(0, 100);
  for (const key of ["Tab", "F7", "Backspace", "Control+b", "Alt+p", "Meta+t"]) await table.key(key);
  const events = await table.page.evaluate(() =>
    window.events.map(({ type, defaultPrevented }) => ({ type, defaultPrevented })),
  );
  assert.ok(["keydown", "touchstart"].every((type) => events.some((event) => event.type === type)));
  assert.deepEqual(
    events.filter((event) => event.defaultPrevented),
    [],
  );
  assert.equal(await betsMade(table), 1, "a shortcut placed a bet");
});

test("a frame takes no focus, and Tab passes through it", async () => {
  const table = await openArticle();
  const focused = () => table.page.evaluate(() => document.activeElement.id || document.activeElement.tagName);
  await table.button("Deal").evaluate((button) => button.click());
  await table.idle();
  assert.equal(await focused(), "before");
  let presses = 0;
  while ((await focused()) !== "after" && presses++ < 80) await table.page.keyboard.press("Tab");
  assert.ok(presses > 5 && presses < 80, `Tab left after ${presses} presses`);
});

test("the wheel scrolls the page around a frame", async () => {
  const table = await openArticle();
  const { x, y } = await table.pointOf("Bet on Banker");
  await table.page.mouse.move(x, y);
  await table.page.mouse.wheel(0, 200);
  await table.page.waitForFunction(() => scrollY >= 200);
});

test("a swipe that starts on a bet scrolls the page and places nothing", async () => {
  const table = await openArticle({ touch: true });
  const touch = await touchScreen(table);
  const { x, y } = await table.pointOf("Bet on Banker");
  await touch("touchStart", { x, y });
  for (let step = 1; step <= 10; step++) await touch("touchMove", { x, y: y - 20 * step });
  await touch("touchEnd");
  await table.page.waitForFunction(() => scrollY > 100);
  assert.equal(await table.offers("Clear my bets"), false);
});

test("sound is Web Audio, and starts only after a gesture and never unasked in a frame", async () => {
  const init = () => {
    window.played = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.played.push(Math.max(...this.buffer.getChannelData(0)));
    };
  };
  const played = (table) => table.frame.evaluate(() => window.played);
  const table = await browser.open({ options, size: sizes.phone, init });
  await table.button("Bet on Tie").evaluate((button) => button.click());
  assert.deepEqual(await played(table), []);
  await table.press("Bet on Tie");
  assert.equal((await played(table)).filter((peak) => peak > 0.05).length, 1);

  const framed = await openArticle({ init });
  await playRound(framed);
  assert.deepEqual(await played(framed), []);
  assert.deepEqual(await framed.page.evaluate(() => [localStorage.length, sessionStorage.length]), [0, 0]);
});

test("it runs under a policy that forbids eval and all inline script and style", async (t) => {
  const headers = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const host = await serve(siteFolder, { headers });
  t.after(host.close);
  const table = await browser.open({ url: host.url, options });
  await playRound(table);
  assert.equal(countLines(await recordOf(table), "round "), 1);
});

test("files come by drop and by paste", async () => {
  for (const type of ["drop", "paste"]) {
    const table = await browser.open({ options, size: sizes.phone });
    await playRound(table);
    const record = await recordOf(table);
    assert.equal(await table.page.getByRole("slider").count(), 0);
    await table.page.evaluate(
      ([kind, text]) => {
        const data = new DataTransfer();
        data.items.add(...(kind === "drop" ? [new File([text], "game.bacc")] : [text, "text/plain"]));
        const settings = { bubbles: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(
          kind === "drop" ? new DragEvent(kind, settings) : new ClipboardEvent(kind, settings),
        );
      },
      [type, record],
    );
    await table.page.getByRole("slider").first().waitFor();
  }
});
