import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromium, openTable } from "./support/chromium.mjs";
import { Table, serve, sizes, siteFolder, useBrowser } from "./support/harness.mjs";
import { endOf } from "./support/native.mjs";
import { differingShare, feltShare, feltShares } from "./support/pictures.mjs";
import { instant, playRound, recordOf } from "./support/play.mjs";

const browser = useBrowser({ webgl: true });
const options = { ...instant, seed: "9" };

function countFrames() {
  window.frames_drawn = window.frames_requested = 0;
  const { viewport } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.viewport = function (...box) {
    window.frames_drawn++;
    viewport.call(this, ...box);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => (window.frames_requested++, request(callback));
}

async function loseContext(table) {
  await table.frame.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve));
  });
}

test("nothing is drawn, or asked for, while idle", async () => {
  const table = await browser.open({ options: { speed: "fast" }, size: sizes.phone, init: countFrames });
  const counts = () => table.page.evaluate(() => [window.frames_drawn, window.frames_requested]);
  await playRound(table);
  const afterRound = await counts();
  assert.ok(afterRound[0] > 5, "the round was not animated");
  await table.page.waitForTimeout(1500);
  assert.deepEqual(await counts(), afterRound);
});

test("the canvas has one pixel for each of the screen's, at any ratio and after a resize", async () => {
  for (const deviceScaleFactor of [1.25, 3]) {
    const table = await browser.open({ size: { width: 400, height: 600 }, deviceScaleFactor });
    const hasSize = ([width, height]) => {
      const gl = document.querySelector("canvas").getContext("webgl");
      return gl.drawingBufferWidth === width * devicePixelRatio && gl.drawingBufferHeight === height * devicePixelRatio;
    };
    assert.ok(await table.page.evaluate(hasSize, [400, 600]));
    await table.page.setViewportSize({ width: 640, height: 360 });
    await table.page.waitForFunction(hasSize, [640, 360]);
  }
});

test("a lost context leaves the picture showing, and play goes on with a new one", async (t) => {
  const plain = await launchChromium();
  t.after(() => plain.close());
  const pictureOfRound = async (table) => {
    await playRound(table);
    await table.button("Deal").blur();
    return table.page.screenshot();
  };
  const drawn = await pictureOfRound(await openTable(plain, { url: browser.host.url, options, size: sizes.phone }));
  const table = await browser.open({ options, size: sizes.phone });
  const before = await pictureOfRound(table);
  await loseContext(table);
  // The still is the rasteriser's picture, which rounds a few pixels of an edge otherwise than WebGL does.
  const still = await table.page.screenshot();
  assert.equal(await differingShare(table.page, drawn, still), 0);
  assert.ok((await differingShare(table.page, before, still)) < 0.0001);

  await table.key("F2");
  assert.ok(await table.page.evaluate(() => !document.querySelector("canvas").getContext("webgl").isContextLost()));
  assert.equal(await differingShare(table.page, before, await table.page.screenshot()), 0);
  await playRound(table);
  assert.equal(endOf(await recordOf(table)).rounds, 2);
});

test("a context lost while the cards are moving does not stop the round", async () => {
  const table = await browser.open({ options: { speed: "fast" }, size: sizes.phone });
  await table.press("Deal", { wait: false });
  await loseContext(table);
  await table.idle();
  assert.ok((await feltShare(table.page, await table.page.screenshot())) > 0.2);
  assert.equal(endOf(await recordOf(table)).rounds, 1);
});

test("twenty tables all show, and play, though the browser allows sixteen contexts", async (t) => {
  const frames = '<iframe src="./?speed=instant" width="290" height="400" style="border:0"></iframe>'.repeat(20);
  const intercept = (pathname) =>
    pathname === "/many" ? { type: "text/html", body: `<link rel="icon" href="data:,">${frames}` } : undefined;
  const host = await serve(siteFolder, { intercept });
  t.after(host.close);
  const { page } = await browser.open({ url: `${host.url}many`, size: { width: 1500, height: 1650 }, wait: false });
  const tables = page
    .mainFrame()
    .childFrames()
    .map((frame) => new Table(page, { frame }));
  assert.equal(tables.length, 20);
  for (const table of tables) await table.idle();
  const stills = await Promise.all(tables.map(({ frame }) => frame.evaluate(() => !!window.canvas.getContext("2d"))));
  const robbed = tables[stills.indexOf(true)];
  assert.ok(robbed, "no context was lost");
  await robbed.press("Deal");
  assert.match(await robbed.spoken(), /wins|A tie/);

  const boxes = await page.$$eval("iframe", (all) => all.map((frame) => frame.getBoundingClientRect().toJSON()));
  const shares = await feltShares(page, await page.screenshot(), boxes);
  assert.ok(Math.min(...shares) > 0.2, `a table is blank: ${shares}`);
});

test("without WebGL a round is played, and looks the same", async (t) => {
  const plain = await launchChromium();
  t.after(() => plain.close());
  const software = await openTable(plain, { url: browser.host.url, options });
  const webgl = await browser.open({ options });
  for (const [table, renderer] of [
    [software, "software"],
    [webgl, "webgl"],
  ]) {
    await playRound(table);
    assert.equal(await table.page.getAttribute("#stage", "data-renderer"), renderer);
  }
  assert.ok(
    (await differingShare(webgl.page, await software.page.screenshot(), await webgl.page.screenshot())) < 0.005,
  );
  assert.equal(await recordOf(software), await recordOf(webgl));
  assert.deepEqual(software.errors, []);
});
