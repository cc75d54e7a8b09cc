import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { serve, siteFolder, useBrowser } from "./support/harness.mjs";
import { endOf } from "./support/native.mjs";
import { instant, playRound, recordOf } from "./support/play.mjs";
import { waitFor } from "./support/processes.mjs";
import { halfOf, newHash, nextRelease } from "./support/releases.mjs";

const browser = useBrowser();
const base = "/games/natural%20nine/";

async function visit(host, options = {}) {
  const table = await browser.open({ url: host.url, options: { ...instant, ...options }, serviceWorkers: "allow" });
  await table.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return table;
}

function releasesInUse(table) {
  return table.page.evaluate((hash) => {
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    return names
      .filter((name) => /\/(app\.\w+\.js|table\.\w+\.wasm)$/.test(name))
      .map((name) => (name.includes(hash) ? "new" : "old"));
  }, newHash);
}

async function update(table) {
  return table.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
}

test("after one visit under a sub-path it can be installed, and plays with the host gone", async (t) => {
  const host = await serve(siteFolder, { base });
  t.after(host.close);
  const table = await visit(host);
  const session = await table.page.context().newCDPSession(table.page);
  const manifest = await session.send("Page.getAppManifest");
  assert.deepEqual([manifest.url, manifest.errors], [`${host.url}manifest.webmanifest`, []]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await playRound(table);

  await host.close();
  await table.reload();
  await playRound(table);
  assert.equal(endOf(await recordOf(table)).rounds, 2);
  const wanted = readdirSync(siteFolder, { recursive: true }).filter((name) =>
    /^(assets\/lessons\/|jobs\.|rest\.|worker\.)/.test(name),
  );
  assert.ok(await table.page.evaluate((names) => Promise.all(names.map((name) => fetch(name))).then(Boolean), wanted));
});

test("a host that changes the icons and refuses the manifest still gives offline play", async (t) => {
  const intercept = (pathname) => {
    if (pathname.endsWith(".webmanifest")) return { status: 403 };
    if (!/\.(png|svg)$/.test(pathname)) return undefined;
    const body = Buffer.concat([readFileSync(path.join(siteFolder, path.basename(pathname))), Buffer.from("\n")]);
    return { body, type: pathname.endsWith(".png") ? "image/png" : "image/svg+xml" };
  };
  const host = await serve(siteFolder, { base, intercept });
  t.after(host.close);
  const table = await visit(host);
  await host.close();
  await table.reload();
  await playRound(table);
  assert.equal(endOf(await recordOf(table)).rounds, 1);
  await table.page.close();
  for (const error of table.errors.splice(0)) assert.match(error, /Failed to load resource|manifest/i);
});

test("a new release is picked up whole, and keeps the game", async (t) => {
  const host = await serve(siteFolder, { base });
  t.after(host.close);
  const table = await visit(host);
  await playRound(table);
  host.folder = nextRelease(t);
  await table.reload();
  assert.deepEqual(await releasesInUse(table), ["new", "new"]);
  assert.equal(await update(table), "activated");
  await waitFor("the new cache", () =>
    table.page.evaluate((hash) => caches.keys().then((keys) => keys.join().includes(hash)), newHash),
  );

  await host.close();
  await table.reload();
  assert.deepEqual(await releasesInUse(table), ["new", "new"]);
  assert.equal(endOf(await recordOf(table)).rounds, 1);
});

test("a new release takes over a translated game, and keeps its language", async (t) => {
  const host = await serve(siteFolder, { base });
  t.after(host.close);
  const table = await visit(host, { lang: "th" });
  const holdsThai = async (ending) => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().some(({ url }) => url.includes("languages/th.") && url.endsWith(ending));
  };
  await waitFor("Thai in the cache", () => table.page.evaluate(holdsThai, ".txt"));
  host.folder = nextRelease(t);
  await table.reload();
  assert.equal(await update(table), "activated");
  assert.ok(await table.page.evaluate(holdsThai, `${newHash}.txt`));

  await host.close();
  await table.reload();
  assert.deepEqual(await releasesInUse(table), ["new", "new"]);
  assert.doesNotMatch(await table.text(), /Banker|Player/);
});

test("a release that arrives in part leaves the old one whole", async (t) => {
  const intercept = (pathname) => (pathname.endsWith(`${newHash}.wasm`) ? { status: 404 } : undefined);
  const host = await serve(siteFolder, { base, intercept });
  t.after(host.close);
  const table = await visit(host);
  host.folder = nextRelease(t);
  assert.equal(await update(table), "redundant");

  await host.close();
  await table.reload();
  assert.deepEqual(await releasesInUse(table), ["old", "old"]);
});

test("a half-uploaded file is never kept, and the release is taken up once it is whole", async (t) => {
  let uploading = true;
  const intercept = (pathname) =>
    uploading && pathname.endsWith(`table.${newHash}.wasm`) ? halfOf(host.folder, pathname) : undefined;
  const host = await serve(siteFolder, { base, intercept });
  t.after(host.close);
  const table = await visit(host);
  host.folder = nextRelease(t);
  assert.equal(await update(table), "redundant");
  await assert.rejects(table.reload(), /table\.wasm is damaged/);

  uploading = false;
  await table.reload();
  await waitFor("the new release", async () => (await update(table)) === "activated");
  await host.close();
  await table.reload();
  assert.deepEqual(await releasesInUse(table), ["new", "new"]);
});

test("a damaged file that an earlier service worker kept is passed over", async (t) => {
  const host = await serve(siteFolder, { base });
  t.after(host.close);
  const table = await visit(host);
  host.folder = nextRelease(t);
  const wasm = `table.${newHash}.wasm`;
  await table.page.evaluate(async (name) => (await caches.open("earlier")).put(name, new Response("half")), wasm);
  await table.reload();
  assert.ok(await table.offers("Buy chips"));
});
