import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { call, tableIn, useAuthorSite } from "./support/embedding.mjs";
import { nativeFolder, sizes } from "./support/harness.mjs";

const browser = useAuthorSite();
const paper = "drills=total,draw,winner,pay,dealer,typed,mistake stakes=25-5000 questions=7 minutes=10 pass=80";

const baccarat = (words, input) =>
  execFileSync(path.join(nativeFolder, "baccarat"), words, { input, encoding: "utf8" });
const focused = (table) => table.frame.evaluate(() => document.activeElement.dataset.node);
const field = (table) => table.frame.getByRole("textbox");

/** The right answers, from the key of the worksheet that the command prints. */
function answerKey(seed) {
  const [, key] = baccarat(["worksheet", "--test", paper, "--seed", seed]).split('class="key"');
  return [...key.matchAll(/<li><b>(.*?)<\/b>/g)].map(([, answer]) => answer);
}

async function type(table, text) {
  await field(table).fill(text);
  await table.key("Enter");
}

async function secondsLeft(table) {
  const [, minutes, seconds] = /^(\d+):(\d\d) left$/m.exec(await table.text());
  return Number(minutes) * 60 + Number(seconds);
}

for (const [device, size] of Object.entries({ phone: sizes.phone, laptop: { width: 1280, height: 800 } })) {
  test(`on a ${device}, the worksheet's key passes the test, and the command marks its file the same`, async () => {
    const table = await browser.open({ options: { mode: "test", test: paper, seed: "7" }, size });
    const look = async (page) => {
      await assertAccessible(table.page);
      await table.screenshot(`test-${device}-${page}`);
    };
    await table.press("Start the test");
    assert.match(await table.text(), /Type your name first/);
    assert.doesNotMatch(await table.text(), /cheat/);
    await look("opening");
    await type(table, "Zoë <b>");
    for (const [index, answer] of answerKey("7").entries()) {
      assert.match(await table.text(), new RegExp(`Question ${index + 1} of 7`));
      assert.doesNotMatch((await table.text()) + (await table.spoken()), /Right|Not quite/);
      assert.match(await focused(table), /^learn\.(choice\.0|amount)$/);
      if (index >= 5) await look(`question-${index + 1}`);
      if ((await field(table).count()) > 0) await type(table, answer);
      else await table.press(index === 0 ? "Skip" : new RegExp(`^${answer}$`));
    }
    assert.match(await table.text(), /You have answered 6 of 7/);
    await look("last");
    await table.press("Finish and see");
    assert.match(await table.spoken(), /You passed, with 6 of 7 right: 85%/);
    assert.equal(await table.frame.locator('[data-node="exam.words"]').evaluate((area) => area.scrollTop), 0);
    await look("result");
    const { name, text } = await table.download("Save the file");
    assert.equal(name, "answers-Zoë--b-.txt");
    assert.match(baccarat(["results", "-"], text), /^student,Zoë <b>,6,7,85,yes,1,/m);
  });
}

test("an element without persist tells its host each answer, and a reload carries on", async () => {
  const { page } = await browser.openPage(`<main><h1>Exam</h1>
    <baccarat-table mode="test" test="drills=draw questions=2 minutes=1"></baccarat-table></main>
    <script>addEventListener("baccarat-answer", ({ detail }) => (window.answer = detail))</script>`);
  let table = await tableIn(page);
  await type(table, "Ben");
  await table.key("d");
  await page.waitForFunction(() => window.answer);
  const { kind, name, step, answer, right } = await page.evaluate(() => window.answer);
  assert.deepEqual([kind, name, step, answer, right], ["test", "Ben", 1, "Draws", null]);
  await table.frame.getByText(/^0:5[0-7] left$/).waitFor({ state: "attached" });

  await page.reload();
  table = await tableIn(page);
  assert.match(await table.text(), /Question 2 of 2/);
  assert.ok((await secondsLeft(table)) <= 57);
  await table.press("Back");
  assert.ok(await table.offers("Your answer: Draws"));

  // The rest of the minute passes with no press.
  await table.frame.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 60_000;
  });
  await table.frame
    .getByText(/^Time is up/)
    .first()
    .waitFor({ state: "attached" });
  const state = await call(page, "baccarat-table", "state");
  assert.deepEqual([state.done, state.answered, state.seconds], [true, 1, 60]);
  assert.match(baccarat(["results", "-"], state.hand_in), /^student,Ben,/m);
});

test("pupils who share a computer each have their own test, and the teacher collects all", async () => {
  const options = { mode: "test", test: "drills=typed questions=1" };
  const size = { width: 390, height: 664 };
  const table = await browser.open({ options, size });
  await field(table).fill("李");
  await field(table).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await table.idle();
  assert.ok(await table.offers("Start the test"), "the Enter that confirms a name in Safari starts nothing");
  await table.key("Enter");

  await field(table).fill("$1128");
  await table.idle();
  await table.press("Next");
  assert.match(await table.text(), /Question 1 of 1[^]*"\$1128" is not an amount/);
  await table.screenshot("test-unread");
  await table.reload();
  assert.equal(await field(table).inputValue(), "$1128");
  await type(table, "1128");
  await table.press("Finish and see");
  assert.equal(await focused(table), "exam.owner");
  await table.screenshot("test-shared-result");
  await table.reload();
  assert.match(await table.text(), /Your result: 李/);

  const next = await browser.open({ options, context: table.page.context() });
  assert.doesNotMatch(await next.text(), /李/);
  await type(next, "Ben");
  await type(next, "5");
  await next.press("Finish and see");
  await next.press("Next student");
  assert.equal(await field(next).inputValue(), "");
  await field(next).fill("Ben");
  await next.idle();
  assert.match(await next.text(), /attempt 2 under this name/);
  await next.screenshot("test-shared-opening");
  await next.press("For the teacher");
  assert.match(await next.text(), /cannot stop a determined cheat/);
  await assertAccessible(next.page);
  await next.screenshot("test-shared-teacher");
  const marks = baccarat(["results", "-"], (await next.download("Save the file")).text);
  assert.match(marks, /^student,Ben,0,1,0,no,1,[^]*^student,李,0,1,0,no,1,/m);
});

test("the worksheet prints its key on a page of its own", async () => {
  const files = { "sheet.html": baccarat(["worksheet", "--test", paper]) };
  const { page } = await browser.openPage("", { files, url: `${browser.author.url}sheet.html` });
  await assertAccessible(page);
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2);
});

test("a payout is typed by keyboard alone, and what is no amount is not scored", async () => {
  const table = await browser.open({ options: { mode: "drill", drill: "typed", seed: "3" }, size: sizes.phone });
  await type(table, "lots");
  assert.match(await table.text(), /Hand 1 of 10\n[^]*"lots" is not an amount/);
  await assertAccessible(table.page);
  await table.screenshot("drill-typed");
  await type(table, "0,5");
  assert.match(await table.spoken(), /Not quite\. Answer: [\d,.]+ You typed 0\.50\./);
  await table.screenshot("drill-typed-missed");
  await table.key("Enter");
  assert.equal(await focused(table), "learn.amount");
  assert.equal(await field(table).inputValue(), "");

  const [, stake] = /bet of ([\d,]+) on/.exec(await table.text());
  await table.page.keyboard.type(stake);
  await table.idle();
  assert.equal(await field(table).inputValue(), stake);
});
