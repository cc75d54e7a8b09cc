import { readdirSync } from "node:fs";
import { firstHandLimit } from "../../scripts/site/first-hand.mjs";
import { serve } from "../../scripts/site/server.mjs";
import { launchChromium, openTable } from "../web/support/chromium.mjs";
import { root, siteFolder } from "../web/support/paths.mjs";

const slowLink = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const translations = readdirSync(`${root}/assets/languages`).map((name) => name.replace(".txt", ""));
const primary = '[data-node="play.primary"]';

const article = `<!doctype html><title>An article</title><link rel="icon" href="data:,">
  <script defer src="embed.js"></script><baccarat-table mode="hand" cards="9H 8C 2S 7D 4D 2H"></baccarat-table>`;

function noteFirstButton() {
  new MutationObserver(() => {
    if (!document.querySelector('[data-node="play.primary"], [data-node="learn.next"]')) return;
    top.playableAt ??= top.performance.now();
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

/** Runs in the page. The bytes are all that had crossed the link by then, headers included. */
function firstFigures() {
  if (!window.playableAt) return undefined;
  const files = performance.getEntries().filter(({ responseEnd }) => responseEnd <= window.playableAt);
  return {
    seconds: window.playableAt / 1000,
    picture: performance.getEntriesByName("first-contentful-paint")[0]?.startTime / 1000,
    kilobytes: files.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000,
  };
}

async function firstVisit(browser, { url, locale = "en" }) {
  const { page } = await openTable(browser, { url: "about:blank", wait: false, init: noteFirstButton, locale });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", slowLink);
  await page.goto(url);
  const figures = await (await page.waitForFunction(firstFigures, null, { polling: 500 })).jsonValue();
  await page.context().close();
  return figures;
}

/** Gives each case's results. They take turns, so that a busy spell of the machine falls on all alike. */
async function inTurns(turns, cases, measure) {
  const results = cases.map(() => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, each] of cases.entries()) results[index].push(await measure(each));
  }
  return results;
}

async function measureLoading(browser, url) {
  const pages = [{ url }, { url: `${url}article.html` }, ...translations.map((locale) => ({ url, locale }))];
  const [game, hand, ...others] = (await inTurns(5, pages, (page) => firstVisit(browser, page))).map(
    (visits, index) => {
      const median = (name) =>
        percentile(
          visits.map((visit) => visit[name]),
          0.5,
        );
      return {
        ...pages[index],
        seconds: median("seconds"),
        picture: median("picture"),
        kilobytes: median("kilobytes"),
      };
    },
  );
  const [slowest] = others.toSorted((a, b) => b.seconds - a.seconds);
  const link = `1.6 Mbit/s, 150 ms; Chromium ${browser.version()}`;
  const time = (work, value, atMost, detail) => ({ work, value, unit: " s", atMost, detail });
  return [
    {
      work: "Bytes until playable",
      detail: "gzip, with HTTP headers",
      value: game.kilobytes,
      unit: " kB",
      atMost: firstHandLimit / 1000,
    },
    time("Time until the table's picture", game.picture, 1, link),
    time("Time until playable", game.seconds, 2.35, "in English"),
    time("Time until playable, translated", slowest.seconds, 2.55, `the slowest, ${slowest.locale}`),
    {
      work: "A worked hand on a page, against the game",
      detail: `${hand.seconds.toFixed(2)} s, with the page and embed.js`,
      value: hand.seconds / game.seconds,
      unit: "× the time",
      atMost: 1,
    },
  ];
}

const becomes = (page, state) =>
  // Polling on a timer, so that the wait itself adds no frames.
  page.waitForFunction((wanted) => document.getElementById("stage").dataset.state === wanted, state, { polling: 50 });

async function timesDuring(page, work) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(() => (window.frameTimes.length = 0));
  await work();
  const times = await page.evaluate(() => window.frameTimes);
  await page.context().close();
  return times;
}

async function openToPlay(browser, url, options) {
  const table = await openTable(browser, { url, options: { seed: 1, chips: 5000, ...options }, init: timeFrames });
  const press = async (selector) => {
    await table.page.locator(selector).press("Enter");
    await becomes(table.page, "idle");
  };
  return { page: table.page, press };
}

async function framesOfDeals(browser, url, lang) {
  const { page, press } = await openToPlay(browser, url, { lang });
  return timesDuring(page, async () => {
    for (let round = 0; round < 3; round++) {
      await press('[data-node="spot.banker"]');
      await press(primary);
    }
  });
}

async function framesOfSqueeze(browser, url, lang) {
  const { page, press } = await openToPlay(browser, url, { lang, table: "big" });
  for (const id of ["chip.4", "spot.player", "play.primary"]) await press(`[data-node="${id}"]`);
  await page.waitForSelector('[data-node="squeeze.step"]');
  const { x, y, width, height } = await page.locator('[data-node="card.player1"]').boundingBox();
  return timesDuring(page, async () => {
    await page.mouse.move(x + width / 2, y + height - 4);
    await page.mouse.down();
    for (const share of [0.6, 0.9, 0.6]) await page.mouse.move(x + width / 2, y + height * share, { steps: 20 });
    await page.mouse.up();
  });
}

async function measureFrames(browser, url) {
  const cases = Object.entries({ deal: framesOfDeals, squeeze: framesOfSqueeze }).flatMap(([during, framesOf]) =>
    Object.entries({ en: "English", "zh-Hans": "Chinese" }).map(([lang, language]) => ({
      during,
      framesOf,
      lang,
      language,
    })),
  );
  const results = await inTurns(3, cases, ({ framesOf, lang }) => framesOf(browser, url, lang));
  return cases.flatMap(({ during, language }, index) => {
    const times = results[index].flat();
    const work = `frame of a ${during}, in ${language}`;
    const detail = `4× throttle; ${times.length} frames; the worst ${percentile(times, 1).toFixed(1)} ms`;
    return [
      { work: `The median ${work}`, detail, value: percentile(times, 0.5), unit: " ms", atMost: 8 },
      { work: `The 95th-percentile ${work}`, detail, value: percentile(times, 0.95), unit: " ms", atMost: 16.7 },
    ];
  });
}

/** The released site in Chromium: loading it over a slow link, and drawing on a slow processor. */
export async function measureBrowser() {
  const intercept = (pathname) => (pathname === "/article.html" ? { type: "text/html", body: article } : undefined);
  const host = await serve(siteFolder, { gzip: true, intercept });
  const browser = await launchChromium([], { webgl: true });
  try {
    return [...(await measureLoading(browser, host.url)), ...(await measureFrames(browser, host.url))];
  } finally {
    await browser.close();
    await host.close();
  }
}
