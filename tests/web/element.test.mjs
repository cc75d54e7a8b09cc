// The attributes, promises and events of <baccarat-table>, served from another origin that sends no CORS headers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { call, heard, setAttributes, stepThrough, tableIn, useAuthorSite, workedHand } from "./support/embedding.mjs";
import { root, siteFolder } from "./support/harness.mjs";
import { replayNatively } from "./support/native.mjs";
import { differingShare, feltShare } from "./support/pictures.mjs";
import { waitFor } from "./support/processes.mjs";

const browser = useAuthorSite();
const tag = "baccarat-table";
const hand = `<baccarat-table mode="hand" cards="${workedHand}" speed="instant"></baccarat-table>`;
const lesson = (words) => `baccarat-lesson 1\ntitle Mine\ndeal 9H 8C KS 7D\nsay ${words}\nquiz winner\n`;
const record = readFileSync(path.join(root, "web/pages/example-shoe.bacc"), "utf8");

test("embed.js is at most 6 kB of gzip", () => {
  const size = gzipSync(readFileSync(path.join(siteFolder, "embed.js"))).length;
  assert.ok(size <= 6000, `${size} bytes`);
});

test("a copy of embed.js finds the game by `site`, unless that is no web address", async () => {
  const files = { "moved.js": readFileSync(path.join(siteFolder, "embed.js")), "index.html": "No game here." };
  const tagFor = (site) => hand.replace(">", ` site="${site}">`);
  const { page } = await browser.openPage(
    tagFor(browser.host.url.slice(0, -1)) + tagFor("javascript://a/%0Aparent.marked=1//"),
    { files, script: '<script defer src="moved.js"></script>' },
  );
  assert.match(await (await tableIn(page, `${tag} >> nth=0`)).text(), /Player/);
  await waitFor("the other to look beside its script", () => browser.author.requests.includes("/index.html"));
  assert.equal(await page.evaluate(() => window.marked), undefined);
});

test("a worked hand steps to its end and reports the round", async () => {
  const { page } = await browser.openPage(hand);
  await stepThrough(await tableIn(page));
  const [{ detail }, ...others] = await heard(page, "round");
  assert.deepEqual(detail.player, { cards: ["9H", "2S", "4D"], total: 5 });
  assert.deepEqual(detail.banker, { cards: ["8C", "7D", "2H"], total: 7 });
  assert.equal(detail.winner, "banker");
  assert.deepEqual(others, []);
  assert.equal((await heard(page, "progress")).at(-1).detail.done, true);
  assert.equal((await heard(page, "ready")).length, 1);
});

test("a script plays a round, and its record replays natively and in another table", async () => {
  const { page } = await browser.openPage(`
    <baccarat-table id="first" cards="${workedHand}" speed="instant"></baccarat-table>
    <baccarat-table id="second" style="margin-top: 3000px"></baccarat-table>`);
  // Calls that are not awaited still run in order.
  const state = await page.locator("#first").evaluate(async (table) => {
    await Promise.all(["buy 200", "bet banker 50", "deal"].map((command) => table.send(command)));
    return table.state();
  });
  assert.equal(state.chips_cents, 24750);
  const [{ detail }] = await heard(page, "round");
  assert.deepEqual(detail.bets, [{ bet: "banker", stake_cents: 5000, net_cents: 4750 }]);

  await assert.rejects(call(page, "#first", "send", "bet banker 400"), /more than the 247.50/);
  await assert.rejects(call(page, "#first", "send", "juggle"), /juggle/);
  await assert.rejects(call(page, "#first", "load", "not a record"), /record/);
  // The dealer says why, and nothing else has changed.
  const refusal = "That is more than the 247.50 you have left to bet.";
  assert.deepEqual(await call(page, "#first", "state"), { ...state, call: refusal });

  const text = await call(page, "#first", "record");
  assert.equal(replayNatively(text).digest, state.digest);
  assert.equal((await call(page, "#second", "load", text)).digest, state.digest);
});

test("changing an attribute takes effect, and a change of look keeps the game", async () => {
  const { page } = await browser.openPage(hand);
  const table = await tableIn(page);
  await setAttributes(page, tag, { cards: "4H 8C 3S KD" });
  assert.match(await table.text(), /4 \+ 3/);
  await setAttributes(page, tag, { mode: "lesson", lesson: "naturals" });
  assert.match(await table.text(), /Naturals/);

  await setAttributes(page, tag, { mode: "play", cards: null, chips: "300", rules: "even-money", decks: "2" });
  const state = await call(page, tag, "send", "bet player 25");
  assert.deepEqual([state.rules, state.decks, state.chips_cents], ["even-money", 2, 27500]);
  await setAttributes(page, tag, { theme: "light", felt: "navy", speed: "fast" });
  assert.deepEqual(await call(page, tag, "state"), state);
  assert.equal(await table.frame.locator("html").getAttribute("data-theme"), "light");
  assert.equal((await heard(page, "ready")).length, 4);
  assert.deepEqual(await heard(page, "error"), []);
});

test("the felt takes any CSS colour, and follows the page's variables", async () => {
  const { page } = await browser.openPage(hand);
  const table = await tableIn(page);
  const isGreen = async () => {
    await table.idle();
    return (await feltShare(page, await page.locator(tag).screenshot())) > 0.2;
  };
  const greens = ["darkgreen", "rgb(20 100 70 / 50%)", "hsl(155 65% 25%)", "oklch(45% 0.12 155)", "156646"];
  const blues = ["#136", "color-mix(in oklab, navy, black)", "color(display-p3 0.1 0.2 0.5)", "currentColor"];
  for (const felt of greens.flatMap((green, index) => [green, blues[index % blues.length]])) {
    await setAttributes(page, tag, { felt, accent: felt });
    assert.equal(await isGreen(), greens.includes(felt), felt);
  }
  await page.evaluate(() => document.body.style.setProperty("--brand", "navy"));
  await setAttributes(page, tag, { felt: "var(--brand)" });
  assert.equal(await isGreen(), false);
  await page.evaluate(() => document.body.style.setProperty("--brand", "darkgreen"));
  await waitFor("the felt to turn green", isGreen);
  assert.deepEqual(await heard(page, "error"), []);
});

test("the panel and the rail take colours too, and keep the game", async () => {
  const { page } = await browser.openPage(hand);
  const table = await tableIn(page);
  await page.evaluate(() => document.body.style.setProperty("--brand", "#fde"));
  const state = await call(page, tag, "send", "next");
  const picture = () => table.idle().then(() => page.locator(tag).screenshot());
  for (const [name, least] of Object.entries({ panel: 0.1, rail: 0.01 })) {
    const before = await picture();
    await setAttributes(page, tag, { [name]: "var(--brand)" });
    assert.ok((await differingShare(page, before, await picture())) > least, name);
  }
  assert.deepEqual(await call(page, tag, "state"), state);
});

test("a bad attribute is named on the table and in an event, nothing is dealt, and mending it recovers", async () => {
  const { page } = await browser.openPage(`<baccarat-table mode="hand" cards="9H 8C 2S XX"></baccarat-table>`);
  const table = await tableIn(page);
  assert.match(await table.text(), /cards.*XX/s);
  const good = { mode: "play", cards: null };
  const cases = [
    ["mode", { mode: "poker" }],
    ["cards", { mode: "hand", cards: "9H 8C 2S 7D" }],
    ["cards", { mode: "hand" }],
    ["seed", { seed: "-1" }],
    ["rules", { rules: "house" }],
    ["decks", { decks: "9" }],
    ["chips", { chips: "lots" }],
    ["table", { table: "round" }],
    ["theme", { theme: "pink" }],
    ["speed", { speed: "warp" }],
    ["felt", { felt: "var(--undefined)" }],
    ["accent", { accent: "transparent" }],
    ["panel", { panel: "plaid" }],
    ["rail", { rail: "oak" }],
    ["pays", { pays: "banker-six=lots" }],
    ["cut", { cut: "deep" }],
    ["results", { mode: "roads", results: "BPX" }],
    ["loading", { loading: "soon" }],
    ["lesson", { mode: "lesson", lesson: "99" }],
    ["drill", { mode: "drill", drill: "juggling" }],
    ["lesson", { mode: null, lesson: "2" }],
    ["src", { mode: null, src: "lesson.txt" }],
  ];
  for (const [attribute, bad] of cases) {
    const message = await setAttributes(page, tag, { ...good, ...bad });
    assert.match(message ?? "", new RegExp(`"${attribute}"`), JSON.stringify(bad));
    assert.deepEqual((await heard(page, "error")).at(-1).detail, { message, attribute });
    assert.ok((await table.text()).includes(message));
    await assert.rejects(call(page, tag, "send", "deal"), (error) => error.message.includes(message));
    const cleared = Object.fromEntries(Object.keys(bad).map((name) => [name, null]));
    assert.equal(await setAttributes(page, tag, { ...cleared, ...good }), undefined);
  }
  assert.equal((await heard(page, "error")).length, cases.length + 1);
  assert.equal((await call(page, tag, "state")).rounds, 0);
});

test("a lesson comes from src, from a script child or from bare text, and follows changes", async () => {
  const { page } = await browser.openPage(
    `<baccarat-table id="file" mode="lesson" src="one.txt">Fallback text</baccarat-table>
     <baccarat-table id="child" mode="lesson"><script type="text/plain">
       ${lesson("Six <b>&amp; ‘more’</b>")}
     </script></baccarat-table>
     <baccarat-table id="bare" mode="lesson">${lesson("Bare &lt;text")}</baccarat-table>`,
    { files: { "one.txt": `\ufeff${lesson("First café").replaceAll("\n", "\r\n")}`, "two.txt": lesson("Second") } },
  );
  const file = await tableIn(page, "#file");
  assert.match(await file.text(), /First café/);
  await setAttributes(page, "#file", { src: "two.txt" });
  assert.match(await file.text(), /Second/);
  assert.match(await (await tableIn(page, "#child")).text(), /Six <b>&amp; ‘more’<\/b>/);
  assert.match(await (await tableIn(page, "#bare")).text(), /Bare <text/);

  await page.locator("#bare").evaluate((table, text) => (table.textContent = text), `${lesson("Fine")}shout Oops`);
  assert.match(await (await tableIn(page, "#bare")).text(), /ine 6.*shout/);
  assert.deepEqual(
    (await heard(page, "error")).map(({ id }) => id),
    ["bare"],
  );
});

test("at the big table a round waits for the reader's cards, and `finish` ends it", async () => {
  const { page } = await browser.openPage(`<${tag} table="big" seed="1" chips="500" speed="instant"></${tag}>`);
  const table = await tableIn(page);
  for (const command of ["bet player 500", "deal"]) await call(page, tag, "send", command);
  await waitFor("the reader's cards", () => table.offers(/^Bend/));
  assert.equal((await call(page, tag, "state")).phase, "dealing");
  assert.deepEqual(await heard(page, "round"), []);
  await call(page, tag, "send", "finish");
  await waitFor("the round", async () => (await heard(page, "round")).length === 1);
});

test("blank lines before inline text count in an error's line, and do no harm", async () => {
  const faulty = `\n\n  \n${`${lesson("Fine")}shout Oops`.replace(/^/gm, "    ")}`;
  const { page } = await browser.openPage(
    `<baccarat-table id="script" mode="lesson"><script type="text/plain">${faulty}</script></baccarat-table>
     <baccarat-table id="bare" mode="lesson">${faulty}</baccarat-table>
     <baccarat-table id="record" mode="replay">\n\n\n${record}</baccarat-table>`,
  );
  for (const id of ["#script", "#bare"]) await assert.rejects(call(page, id, "state"), /ine 8.*shout/);
  assert.equal((await call(page, "#record", "state")).rounds, 30);
});

test("a src that is missing, empty or of the wrong kind is an error", async () => {
  const files = { "empty.txt": "", "picture.png": Buffer.from([137, 80, 78, 71, 0, 0, 1, 255]) };
  const { page, errors } = await browser.openPage(`<baccarat-table></baccarat-table>`, { files });
  const table = await tableIn(page);
  for (const mode of ["lesson", "replay"]) {
    for (const src of ["missing.txt", `${browser.host.url}NOTICES.txt`, ...Object.keys(files)]) {
      const message = await setAttributes(page, tag, { mode, src });
      assert.match(message ?? "", /"src"/, `${mode} ${src}`);
      assert.ok((await table.text()).includes(message));
    }
  }
  const messages = (await heard(page, "error")).map(({ detail }) => detail.message);
  assert.equal(messages.length, 8);
  assert.match(messages[0], /404 for missing\.txt/);
  assert.match(messages[1], /CORS/);
  for (const error of errors.splice(0)) assert.match(error, /404|CORS|ERR_FAILED/);
});

test("a replay comes from src in any encoding, or from indented inline text", async () => {
  const history = Buffer.from(`\ufeffPlayer;Banker\r\n9♥ K♠;8♣ 7♦\r\n4H 4S;KD 9C\r\n`, "utf16le");
  const { page } = await browser.openPage(
    `<baccarat-table id="record" mode="replay" src="shoe.bacc"></baccarat-table>
     <baccarat-table id="history" mode="replay" src="hands.csv"></baccarat-table>
     <baccarat-table id="inline" mode="replay">
       <script type="text/plain">\n${record.replace(/^/gm, "         ")}</script>
     </baccarat-table>`,
    { files: { "shoe.bacc": record, "hands.csv": history } },
  );
  for (const [id, rounds] of Object.entries({ record: 30, history: 2, inline: 30 })) {
    assert.equal((await call(page, `#${id}`, "state")).rounds, rounds, id);
  }
  // Reading a file takes a while, and the calls behind it wait.
  const answers = await page.locator("#inline").evaluate((table) => {
    return Promise.all([table.load("BPPBT"), table.send("round 4"), table.record()]);
  });
  assert.deepEqual([answers[0].rounds, answers[1].round, answers[2]], [5, 4, "BPPBT"]);
  assert.deepEqual(await heard(page, "error"), []);
});
