// Seeded random taps, drags, keys, scrolls, resizes and reloads. STRAIN_SEED and STRAIN_STEPS choose another run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/harness.mjs";
import { endOf, replayNatively } from "./support/native.mjs";
import { playRound, recordOf } from "./support/play.mjs";

const browser = useBrowser();
const firstSeed = Number(process.env.STRAIN_SEED ?? 1);
const steps = Number(process.env.STRAIN_STEPS ?? 1000);

const tabs = ["play", "learn", "score", "odds", "replay"].map((name) => `tab.${name}`);
const keys = [
  ..."pbtdddducxrsf159k?",
  "Tab",
  "Tab",
  "Shift+Tab",
  "Enter",
  "Space",
  "Escape",
  "ArrowLeft",
  "ArrowRight",
  "ArrowDown",
  "End",
];
const windows = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 900],
  [1100, 700],
  [280, 300],
];

function generator(seed) {
  let state = seed * 7919;
  const below = (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  return { below, pick: (items) => items[below(items.length)] };
}

function actionsFor(table, { below, pick }) {
  const { page } = table;
  const anywhere = () => [below(page.viewportSize().width), below(page.viewportSize().height)];
  const onControl = async () => {
    const point = await page.evaluate((number) => {
      const controls = document.querySelectorAll("#mirror button, #mirror input, dialog button");
      const control = controls[number % controls.length];
      control?.scrollIntoView({ block: "nearest" });
      const box = control?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    }, below(1e6));
    return point ?? anywhere();
  };
  const drag = async () => {
    await page.mouse.move(...(await onControl()));
    await page.mouse.down();
    await page.mouse.move(...anywhere(), { steps: 2 });
    await page.mouse.up();
  };
  const resize = ([width, height]) => page.setViewportSize({ width, height });
  const reload = async () => {
    await page.reload();
    await page.waitForSelector('#stage:not([data-state="loading"])');
  };
  const weighted = [
    [80, async () => page.touchscreen.tap(...(await onControl()))],
    [30, async () => page.mouse.click(...(await onControl()))],
    [16, () => page.touchscreen.tap(...anywhere())],
    [56, () => page.keyboard.press(pick(keys))],
    [6, drag],
    [6, () => page.mouse.wheel(0, below(800) - 300)],
    [5, () => resize(pick(windows))],
    [1, reload],
  ];
  return weighted.flatMap(([weight, action]) => Array(weight).fill(action));
}

// Runs in the page, after every step.
function inspect() {
  const ids = [...document.querySelectorAll("[data-node]")].map((element) => element.dataset.node);
  return {
    screen: document.querySelector('#mirror [data-node^="tab."][aria-current]')?.dataset.node,
    faults: [
      document.querySelector('[data-state="failed"] #curtain-text')?.textContent,
      ids.find((id, index) => ids.indexOf(id) !== index)?.concat(" is the id of two nodes"),
      !document.querySelector("#mirror button:not([aria-disabled])") && "there is nothing to press",
      /was damaged/.test(document.getElementById("mirror").textContent) && "the save did not replay",
    ].filter(Boolean),
  };
}

// The menu links to the site's other pages, and an answer of No Content leaves the table where it is.
async function stayOnPage({ page }) {
  page.on("filechooser", () => undefined);
  await page.route(/(rules|builder)\.html$/, (route) => route.fulfill({ status: 204 }));
}

async function returnToTable(table) {
  await table.page.setViewportSize({ width: 1100, height: 700 });
  for (let i = 0; i < 3; i++) await table.page.keyboard.press("Escape");
  await table.page.waitForFunction(() => document.querySelector("canvas").width === 1100);
  await table.idle();
  // A random press may have changed the language.
  for (const id of ["tab.play", "shell.menu", "menu.settings", "settings.language.0"]) {
    await table.page.locator(`[data-node="${id}"]`).press("Enter");
    await table.idle();
  }
  await table.key("Escape");
  assert.equal((await table.page.evaluate(inspect)).screen, "tab.play");
  for (let i = 0; i < 4 && (await table.offers("Turn my cards")); i++) await table.press("Turn my cards");
}

for (const [index, options] of [
  { speed: "instant" },
  { speed: "fast", table: "big" },
  { speed: "instant", table: "big" },
].entries()) {
  const seed = firstSeed + index;
  test(`${steps} random steps from seed ${seed} cause no error, stuck state or lost chip`, async () => {
    const table = await browser.open({
      options: { ...options, seed },
      size: { width: 390, height: 844 },
      hasTouch: true,
    });
    await stayOnPage(table);
    await playRound(table);
    const random = generator(seed);
    const actions = actionsFor(table, random);
    const unseen = new Set(tabs);
    // Where a step lands depends on how far the deal has got, so the walk goes on until it has met every screen.
    for (let step = 1; step <= steps || unseen.size > 0; step++) {
      assert.ok(step <= 4 * steps, `screens that were never reached: ${[...unseen]}`);
      await random.pick(actions)();
      const { screen, faults } = await table.page.evaluate(inspect);
      assert.deepEqual([...faults, ...table.errors], [], `at step ${step}, on ${screen}`);
      unseen.delete(screen);
    }

    await returnToTable(table);
    const before = await recordOf(table);
    await table.reload();
    await returnToTable(table);
    const after = await recordOf(table);
    assert.deepEqual(endOf(after), endOf(before));
    // Replay recomputes every chip from the commands alone.
    assert.equal(replayNatively(after).digest, endOf(after).digest);
  });
}

for (const options of [
  { mode: "test", test: "drills=total,pay,typed,mistake questions=6 minutes=1" },
  { mode: "drill", drill: "typed" },
]) {
  test(`random steps in a ${options.mode} that takes typing cause no error or stuck state`, async () => {
    const table = await browser.open({ options: { ...options, seed: firstSeed }, hasTouch: true });
    await stayOnPage(table);
    const field = table.frame.getByRole("textbox");
    await field.fill("15");
    await table.key("Enter");
    assert.match(await table.text(), /Question 1 of 6|You typed 15/);
    const random = generator(firstSeed);
    const actions = actionsFor(table, random);
    for (let step = 1; step <= steps / 4; step++) {
      await random.pick(actions)();
      const { faults } = await table.page.evaluate(inspect);
      assert.deepEqual([...faults, ...table.errors], [], `at step ${step}`);
    }
  });
}
