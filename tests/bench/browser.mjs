import { firstHandLimit } from "../../scripts/site/first-hand.mjs";
import { serve } from "../../scripts/site/server.mjs";
import { launchChromium, openTable } from "../web/support/chromium.mjs";
import { siteFolder } from "../web/support/paths.mjs";

const slowLink = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

function notePlayable() {
  new MutationObserver(() => {
    const buttons = [...document.querySelectorAll("#mirror button")];
    if (buttons.some((button) => (button.ariaLabel ?? button.textContent).startsWith("Buy chips"))) {
      window.playableAt ??= performance.now();
    }
  }).observe(document, { childList: true, subtree: true });
}

function timeFrames() {
  const request = window.requestAnimationFrame.bind(window);
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      window.frameTimes.push(performance.now() - start);
    });
}

/** One first visit, with an empty cache. The bytes are all that crossed the link, headers included. */
async function firstVisit(browser, url) {
  const { page } = await openTable(browser, { url: "about:blank", wait: false, init: notePlayable });
  const devtools = await page.context().newCDPSession(page);
  let bytes = 0;
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", slowLink);
  await page.goto(url);
  const playableAt = await (await page.waitForFunction(() => window.playableAt)).jsonValue();
  await page.context().close();
  return { bytes, seconds: playableAt / 1000 };
}

async function framesOfDeals(browser, url) {
  const table = await openTable(browser, { url, options: { seed: 1 }, init: timeFrames });
  await table.press("Buy chips");
  const times = [];
  for (let round = 0; round < 3; round++) {
    await table.press("Bet on Banker");
    await table.press("Deal", { wait: false });
    await table.page.evaluate(() => (window.frameTimes.length = 0));
    // Polling on a timer, so that the wait itself adds no frames.
    await table.page.waitForFunction(() => document.getElementById("stage").dataset.state === "busy", null, {
      polling: 50,
    });
    await table.page.waitForFunction(() => document.getElementById("stage").dataset.state === "idle", null, {
      polling: 50,
    });
    times.push(...(await table.page.evaluate(() => window.frameTimes)));
  }
  return times;
}

/** The released site in Chromium: loading it over a slow link, and drawing a deal. */
export async function measureBrowser() {
  const host = await serve(siteFolder, { gzip: true });
  const browser = await launchChromium([], { webgl: true });
  try {
    const visits = [];
    for (let i = 0; i < 5; i++) visits.push(await firstVisit(browser, host.url));
    const seconds = visits.map((visit) => visit.seconds);
    const frames = await framesOfDeals(browser, host.url);
    return [
      {
        work: "Bytes until playable",
        detail: "gzip, with HTTP headers",
        value: Math.max(...visits.map((visit) => visit.bytes)) / 1000,
        unit: " kB",
        atMost: firstHandLimit / 1000,
      },
      {
        work: "Time until playable",
        detail: `1.6 Mbit/s, 150 ms; median of ${visits.length}; Chromium ${browser.version()}`,
        value: percentile(seconds, 0.5),
        unit: " s",
        atMost: 3.5,
      },
      {
        work: "Time to build a frame during a deal",
        detail: `median of ${frames.length}; 95% within ${percentile(frames, 0.95).toFixed(1)} ms`,
        value: percentile(frames, 0.5),
        unit: " ms",
      },
    ];
  } finally {
    await browser.close();
    await host.close();
  }
}
