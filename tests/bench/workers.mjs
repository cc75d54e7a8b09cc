import os from "node:os";
import { serve } from "../../scripts/site/server.mjs";
import { launchChromium, openTable } from "../web/support/chromium.mjs";
import { withOneWorker } from "../web/support/one-worker.mjs";
import { siteFolder } from "../web/support/paths.mjs";

const runs = [
  { work: "A simulation", page: "Simulator", presses: Array(5).fill(/^Visits.*more/) },
  { work: "A count", page: "Counting", presses: [] },
];

function timeNextRun() {
  const mirror = document.querySelector("#mirror");
  let start;
  window.runTime = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The run did not finish.")), 60_000);
    new MutationObserver(() => {
      if (mirror.textContent.includes("Dealing…")) start ??= performance.now();
      else if (start) resolve((performance.now() - start) / 1000);
    }).observe(mirror, { subtree: true, childList: true, characterData: true });
  });
}

/** From the press of Run until the results are on show. */
async function secondsFor(browser, url, { page, presses }, init) {
  const table = await openTable(browser, { url, options: { mode: "odds", seed: 1 }, init });
  const finished = () => table.button("Run on new shoes").waitFor({ timeout: 120_000 });
  await table.press(page, { wait: false });
  await finished();
  for (const name of presses) await table.press(name);
  await table.page.evaluate(timeNextRun);
  // A tap is dropped for a moment after the button has changed from Cancel.
  await table.page.waitForTimeout(600);
  await table.press(/^Run/, { wait: false });
  const seconds = await table.page.evaluate(() => window.runTime);
  await table.page.context().close();
  return seconds;
}

/** The released site in Chromium, with a worker for each core against one. */
export async function measureWorkers() {
  const host = await serve(siteFolder);
  const browser = await launchChromium([], { webgl: false });
  const rows = [];
  try {
    for (const run of runs) {
      let [one, all] = [Infinity, Infinity];
      for (let turn = 0; turn < 3; turn++) {
        one = Math.min(one, await secondsFor(browser, host.url, run, withOneWorker));
        all = Math.min(all, await secondsFor(browser, host.url, run));
      }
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
