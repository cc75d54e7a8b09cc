// natural-nine/engine against the native command, in Node and in a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root, siteFolder, useBrowser } from "./support/harness.mjs";
import { baccarat } from "./support/native.mjs";

const browser = useBrowser();
const { deal, execute, figure, odds, replay, roads, run } = await import(
  pathToFileURL(path.join(siteFolder, "engine.mjs"))
);

const cards = "9H 8C 2S 7D 4D 2H";
const history = "Player,Banker,Winner\n9H 2S 4D,8C 7D 2H,Banker\n2 K 6,6 K,Player\n";
const json = (words, input) => JSON.parse(baccarat([...words, "--json"], input).output);
const sample = (file) => readFileSync(path.join(root, "tests", file));

test("deal, odds and roads give the command's JSON, however their arguments are written", async () => {
  const dealt = json(["deal", cards, "--bet", "banker=50", "--bet", "tie=5", "--commission", "4"]);
  assert.equal(dealt.bets[0].net_cents, 4800);
  assert.deepEqual(await deal(cards, { bet: { banker: 50, tie: 5 }, commission: 4, decks: undefined }), dealt);
  assert.deepEqual(await deal(cards.split(" "), { bets: ["banker=50", "tie=5"], commission: "4" }), dealt);

  assert.deepEqual(await odds(), json(["odds"]));
  assert.deepEqual(
    await odds({ decks: 1, remove: ["5♥", "K"], pays: { "banker-six": [12, 23] } }),
    json(["odds", "--decks", "1", "--remove", "5H K", "--pays", "banker-six=12,23"]),
  );

  for (const results of ["BBPT", [..."bbpt"], ["banker", "banker", "Player", "tie"]]) {
    assert.deepEqual(await roads(results), json(["roads", "BBPT"]));
  }
});

test("figure gives the command's SVG and HTML", async () => {
  const printed = (...words) => baccarat(["figure", ...words]).output;
  assert.equal(await figure("hand", "QH 8C KS JD", { felt: "#036" }), printed("hand", "QH 8C KS JD", "--felt", "#036"));
  assert.match(await figure("hand", "QH 8C KS JD", { bet: { banker: 50 } }), />\+47\.50</);
  assert.equal(await figure("roads", ["B(n)", "P"], { html: true }), printed("roads", "B(n)P", "--html"));
  assert.equal(await figure("chart", { theme: "dark", html: false }), printed("chart", "--theme", "dark"));
});

test("replay reads text and bytes of every kind, and a problem in a file is no rejection", async () => {
  const checked = await replay(history, { roads: true });
  assert.equal(checked.problems[0].kind, "draw");
  assert.deepEqual(checked, json(["replay", "-", "--roads"], history));

  const utf16 = Buffer.from(`\ufeff${history}`, "utf16le");
  for (const bytes of [utf16, sample("import/samples/one-night.xlsx"), sample("record/samples/version-1.bacc")]) {
    const expected = json(["replay", "-"], bytes);
    assert.ok(expected.rounds.length > 0);
    const within = Buffer.concat([Buffer.from("x"), bytes]).subarray(1);
    for (const content of [within, new Uint8Array(bytes).buffer, new Blob([bytes])]) {
      assert.deepEqual(await replay(content), expected);
    }
  }

  assert.deepEqual(
    await replay("0\n1\n1\n2\n", { codes: { 0: "player", 1: "banker", 2: "tie" } }),
    json(["replay", "-", "--codes", "0=player,1=banker,2=tie"], "0\n1\n1\n2\n"),
  );
});

test("output that has to wait in a temporary file comes whole", async () => {
  const long = history + "2 K 6,6 K,Player\n".repeat(6000);
  const { problems } = await replay(long, { summary: true });
  assert.ok(JSON.stringify(problems).length > 1_000_000);
  assert.deepEqual(problems, json(["replay", "-", "--summary"], long).problems);
});

test("bad input rejects with the command's message, and harms no call beside it", async () => {
  const cases = [
    [() => deal("9H 8C XX 7D"), ["deal", "9H 8C XX 7D"]],
    [() => deal("--help"), ["deal", "-"], "--help"],
    [() => deal(), ["deal", ""]],
    [() => odds({ decks: 9 }), ["odds", "--decks", "9"]],
    [() => odds({ dekcs: 6 }), ["odds", "--dekcs", "6"]],
    [() => roads("BBX"), ["roads", "BBX"]],
    [() => replay(""), ["replay", "-"]],
    [() => replay(history, { round: 3 }), ["replay", "-", "--round", "3"], history],
    [() => figure("hand", "9H 8C 2S 7D"), ["figure", "hand", "9H 8C 2S 7D"]],
    [() => figure("table"), ["figure", "table"]],
  ];
  const refusals = cases.map(([call, words, input]) => {
    const { status, message } = baccarat(words, input);
    assert.equal(status, 2);
    return assert.rejects(call(), { name: "Error", message });
  });
  assert.equal((await deal(cards)).winner, "banker");
  await Promise.all(refusals);
  await assert.rejects(replay(null), /text or bytes/);
  await assert.rejects(odds(6), /as an object/);
  await assert.rejects(odds({ remove: "K ".repeat(1e6) }), /too long/);
});

test("our own pages can run any command on named files", async () => {
  const converted = baccarat(["convert", "-", "--to", "csv"], history);
  const [words, files] = [["convert", "week 1/牌局.csv", "--to", "csv"], { "week 1/牌局.csv": history }];
  assert.equal(await run(words, files), converted.output);
  assert.deepEqual(await execute(words, files), { status: 1, output: converted.output, errors: converted.message });
  const simulate = ["simulate", "--rounds", "500", "--seed", "1", "--json"];
  assert.deepEqual(JSON.parse(await run(simulate)).wins, JSON.parse(baccarat(simulate).output).wins);
  await assert.rejects(run(["replay", "absent.csv"]), /Cannot read absent\.csv/);
});

test("in a browser it is one file, and gives the same", async () => {
  const { page } = await browser.open({ url: `${browser.host.url}sheet.html`, wait: false });
  const scripts = [];
  page.on("request", (request) => /\.(m?js|wasm)$/.test(request.url()) && scripts.push(request.url()));
  const given = await page.evaluate(async (text) => {
    const engine = await import("./engine.mjs");
    return [await engine.replay(new Blob([text])), await engine.roads("X").catch((error) => error.message)];
  }, history);
  assert.deepEqual(given, [json(["replay", "-"], history), baccarat(["roads", "X"]).message]);
  assert.deepEqual(scripts, [`${browser.host.url}engine.mjs`]);
});
