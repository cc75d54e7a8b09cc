import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { Table, sizes, useBrowser } from "./support/harness.mjs";

const hand = { mode: "hand", cards: "9H 8C 2S 7D 4D 2H" };

// A page that is nothing but a frame of the table, with the same options.
const framePage = (pathname) =>
  pathname.endsWith("/framed.html")
    ? {
        type: "text/html",
        body: `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,"><main><h1>Host</h1>
          <iframe title="Baccarat" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe></main>
          <script>document.querySelector("iframe").src = "./" + location.search</script>`,
      }
    : undefined;
const browser = useBrowser({ server: { intercept: framePage } });

async function open(options, settings = {}) {
  return browser.open({ options: { speed: "instant", ...options }, ...settings });
}

async function openFramed(options, size) {
  const { page } = await open(options, { url: `${browser.host.url}framed.html`, size, wait: false });
  const table = new Table(page, { frame: page.frames()[1] });
  await table.idle();
  return table;
}

const choices = (table) => table.frame.locator('[data-node^="learn.choice."]');
const isQuestionOpen = async (table) => (await choices(table).count()) > 0 && !/right answer/.test(await table.text());
const focused = (table) => table.frame.evaluate(() => document.activeElement.dataset.node);

async function shows(table, text) {
  await table.frame.getByText(text).first().waitFor({ state: "attached" });
  await table.idle();
}

/** Goes on to the summary by pointer, always taking the first choice, and calls `look` at each moment. */
async function playThrough(table, look = async () => undefined) {
  for (let moves = 0; !/ complete$|^Again$/m.test(await table.text()); moves++) {
    assert.ok(moves < 90, "it never ends");
    await look(table);
    await table.press((await isQuestionOpen(table)) ? await choices(table).first().textContent() : "Next");
  }
  await look(table);
}

/** Buttons are whole, large enough and apart, and the step's words need no scrolling. */
async function assertFits(table) {
  const faults = await table.frame.evaluate(() => {
    const boxes = [...document.querySelectorAll('button[data-node^="learn."]')].map((button) => ({
      id: button.dataset.node,
      ...button.getBoundingClientRect().toJSON(),
    }));
    const apart = (a, b) =>
      a.right <= b.left + 1 || b.right <= a.left + 1 || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;
    const isInside = (box) => box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    const isGood = (box) =>
      isInside(box) &&
      Math.min(box.width, box.height) >= 43.5 &&
      boxes.every((other) => other === box || apart(box, other));
    const words = document.querySelector('[data-node="learn.words"]');
    const overflow = words && words.scrollHeight > words.clientHeight + 2 ? [words.textContent] : [];
    return [...boxes.filter((box) => !isGood(box)).map((box) => box.id), ...overflow];
  });
  assert.deepEqual(faults, []);
}

test("a newcomer on a phone takes the whole course, and finds it finished after a reload", async () => {
  const table = await open({}, { size: sizes.small, touch: true });
  const fetched = [];
  table.page.on("request", (request) => fetched.push(request.url()));
  await table.press("Menu");
  await table.press(/Learn$/);
  assert.deepEqual(fetched, []);
  await table.press("Start lesson 1");
  for (let lesson = 1; lesson <= 10; lesson++) {
    await shows(table, "Step 1 of");
    await playThrough(table, assertFits);
    if (lesson < 10) await table.press("Next lesson");
  }
  assert.match(await table.text(), /That is the whole course/);
  await table.press("Play at the table");
  assert.ok(await table.offers("Buy chips"));

  const again = await open({ mode: "lesson" }, { context: table.page.context() });
  assert.equal(await again.frame.locator('[data-node^="course."]').count(), 10);
  assert.equal(await again.offers("Start lesson"), false);
  await again.press("Reset progress");
  await again.press("Forget my progress");
  await again.reload();
  assert.ok(await again.offers("Start lesson 1"));
});

test("a worked hand fits a narrow frame and a wide one, and explains a wrong answer", async () => {
  for (const size of [
    { width: 280, height: 440 },
    { width: 520, height: 380 },
  ]) {
    await playThrough(await openFramed(hand, size), assertFits);
  }
  const table = await openFramed(hand, { width: 640, height: 380 });
  for (const name of ["Next", "Next", "Draws", "Next"]) await table.press(name);
  assert.match(await table.text(), /Does Banker take a third card\?/);
  assert.doesNotMatch(await table.text(), /2 of hearts/);
  await table.press("Stands");
  assert.match(await table.spoken(), /Not quite\. Answer: Draws\. Banker on 5 draws when/);
  assert.match(await table.text(), /2 of hearts/);
  await assertAccessible(table.page);
});

test("a lesson is taken by keyboard alone, and the focus is always on what comes next", async () => {
  const table = await open({ mode: "lesson" });
  await assertAccessible(table.page);
  while ((await focused(table)) !== "course.naturals") await table.key("Tab");
  await table.key("Enter");
  await shows(table, "Step 1 of 5");
  assert.equal(await focused(table), "learn.next");
  await table.key("Enter");
  assert.equal(await focused(table), "learn.choice.0");
  assert.match(await table.spoken(), /Banker: 9 of clubs, 9 of hearts\. Total 8\. Which hand has a natural\?/);
  await assertAccessible(table.page);
  for (const key of [
    "Tab",
    "Enter",
    "Enter",
    "s",
    "ArrowLeft",
    "ArrowRight",
    "ArrowRight",
    "2",
    "Enter",
    "n",
    "Enter",
  ]) {
    await table.key(key);
  }
  assert.match(await table.spoken(), /Lesson complete\. 4 of 4 right\./);
  assert.equal(await focused(table), "learn.next");
  await assertAccessible(table.page);
});

test("a lesson's terms and win chances are one press away", async () => {
  const table = await open({ mode: "lesson", lesson: "player-draws", theme: "light" });
  await shows(table, "Step 1 of");
  assert.doesNotMatch(await table.text(), /\d%/);
  await table.press("Win chances");
  assert.match(await table.text(), /Player \d+%/);
  await table.press("Terms");
  assert.match(await table.text(), /^Glossary\nNatural\nAn 8 or 9/m);
});

test("each drill runs a set in the narrowest frame", async () => {
  for (const drill of ["total", "draw", "winner", "pay", "dealer", "mistake"]) {
    const table = await openFramed({ mode: "drill", drill, seed: "3" }, { width: 280, height: 560 });
    await playThrough(table, assertFits);
    assert.match(await table.text(), /\d+ of \d+ right\. [\d.]+\sseconds an answer\./);
  }
});

test("the dealer's mistake is explained once it has been named", async () => {
  const table = await open({ mode: "drill", drill: "mistake", seed: "2" }, { size: sizes.phone });
  assert.match(await table.text(), /What is the dealer’s mistake, if any\?\nThe dealer calls/);
  await assertAccessible(table.page);
  await table.screenshot("drill-mistake");
  while (await isQuestionOpen(table)) await table.press("No mistake");
  assert.match(await table.spoken(), /Not quite\. Answer: (Player’s draw|Banker’s draw|The call|The pay)\. \w+/);
  await table.screenshot("drill-mistake-missed");
});

test("a drill explains a miss, brings it back, and keeps it on the map", async () => {
  const table = await open({ mode: "drill", drill: "draw", seed: "1", theme: "contrast" }, { size: sizes.phone });
  const seen = [];
  await playThrough(table, async () => seen.push(await table.text()));
  assert.match(seen.join("\n"), /Not quite\. Answer: Stands\nBanker on \d/);
  assert.match(seen.join("\n"), /Missed before/);
  const [weak] = (await table.text()).match(/Weak: Banker .*/);
  await assertAccessible(table.page);
  await table.reload();
  await table.press("Lessons and drills");
  assert.ok((await table.text()).includes(weak));
});

test("a bad attribute shows a message that names it, and deals nothing", async () => {
  for (const [options, message] of [
    [{ mode: "hand", cards: "9H 8C 2S 7D 4D" }, /cards.*so Banker draws/],
    [{ mode: "lesson", lesson: "nine" }, /lesson.*"nine" is unknown/],
    [{ mode: "drill", drill: "9" }, /drill.*from 1 to 8/],
  ]) {
    const table = await open(options);
    assert.match(await table.text(), message);
    assert.equal(await table.offers("Next"), false);
  }
});
