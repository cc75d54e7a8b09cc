import os from "node:os";
import { serve } from "../../scripts/site/server.mjs";
import { launchChromium, openTable } from "../web/support/chromium.mjs";
import { withOneWorker } from "../web/support/one-worker.mjs";
import { siteFolder } from "../web/support/paths.mjs";

const runs = [
  { work: "A simulation", page: "Simulator", presses: Array(5).fill(/^Visits.*more/), turns: 5 },
  { work: "A count", page: "Counting", presses: [], turns: 15 },
];

function timeNextRun() {
  const mirror = document.querySelector("#mirror");
  let start;
  window.runTime = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The run did not finish.")), 60_000);
    new MutationObserver((_, observer) => {
      const isDealing = mirror.textContent.includes("Dealing…");
      if (isDealing) start ??= performance.now();
      if (isDealing || !start) return;
      observer.disconnect();
      resolve((performance.now() - start) / 1000);
    }).observe(mirror, { subtree: true, childList: true, characterData: true });
  });
}

async function openRun(browser, url, { page, presses }, init) {
  const table = await openTable(browser, { url, options: { mode: "odds", seed: 1 }, init });
  await table.press(page, { wait: false });
  await table.button("Run on new shoes").waitFor({ timeout: 120_000 });
  for (const name of presses) await table.press(name);
  return table;
}

/** From the press of Run until the results are on show. */
async function secondsFor(table) {
  await table.page.evaluate(timeNextRun);
  // A tap is dropped for a moment after the button has changed from Cancel.
  await table.page.waitForTimeout(600);
  await table.press(/^Run/, { wait: false });
  return table.page.evaluate(() => window.runTime);
}

/** The released site in Chromium, with a worker for each core against one. */
export async function measureWorkers() {
  const host = await serve(siteFolder);
  const browser = await launchChromium([], { webgl: false });
  const rows = [];
  try {
    for (const run of runs) {
      const alone = await openRun(browser, host.url, run, withOneWorker);
      const shared = await openRun(browser, host.url, run);
      const turns = [];
      for (let turn = 0; turn < run.turns; turn++)
        turns.push({ one: await secondsFor(alone), all: await secondsFor(shared) });
      // Not the best of each: on a shared machine, one core has a quick spell far more often than both have.
      const { one, all } = turns.toSorted((a, b) => a.one / a.all - b.one / b.all)[Math.floor(run.turns / 2)];
      for (const { page } of [alone, shared]) await page.context().close();
      rows.push({
        work: `${run.work} in a browser, on ${os.availableParallelism()} cores against one`,
        detail: `${all.toFixed(2)} s against ${one.toFixed(2)} s`,
        value: one / all,
        unit: "× faster",
        atLeast: 1.7,
      });
    }
    return rows;
  } finally {
    await browser.close();
    await host.close();
  }
}
