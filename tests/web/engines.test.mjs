import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { useBrowser } from "./support/harness.mjs";
import { temporaryFolder } from "./support/native.mjs";
import { screenshotFolder } from "./support/paths.mjs";
import { feltShare } from "./support/pictures.mjs";
import { startXvfb, waitFor } from "./support/processes.mjs";
import { startEngine } from "./support/webdriver.mjs";

// Chromium plays in every other file. Here it only reads the screenshots.
const browser = useBrowser();
const enterKey = "\uE007";

function centreOfButton(name) {
  const button = [...document.querySelectorAll("#mirror button")].find(({ textContent }) =>
    textContent.startsWith(name),
  );
  const { x, y, width, height } = button.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

function savedLines() {
  return JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.endsWith(":head"))]).open;
}

for (const name of ["firefox", "webkit"]) {
  test(`${name} plays a round by mouse and another by keyboard, and keeps them`, async (t) => {
    const home = temporaryFolder(t);
    const screen = await startXvfb();
    const engine = await startEngine(name, { ...screen.env, HOME: home }).catch(async (error) => {
      await screen.stop();
      throw error;
    });
    const idle = () =>
      waitFor("the table", () => engine.evaluate(() => document.querySelector('[data-state="idle"]') !== null));
    const press = async (button) => {
      await engine.click(...(await engine.evaluate(centreOfButton, button)));
      await idle();
    };
    try {
      await engine.post("/url", { url: `${browser.host.url}?speed=fast&seed=9&theme=dark` });
      await idle();
      for (const button of ["Buy chips", "Bet on Banker", "Deal"]) await press(button);
      assert.match(await engine.evaluate(() => document.getElementById("live").textContent), /A tie at seven/);

      await engine.post("/refresh");
      await idle();
      await engine.key("p");
      await engine.evaluate(() => document.querySelector('[data-node="play.primary"]').focus());
      await engine.key(enterKey);
      await idle();
      const moves = (await engine.evaluate(savedLines)).match(/^(buy|bet \w+|round)/gm);
      assert.deepEqual(moves, ["buy", "bet banker", "round", "bet player", "round"]);

      const picture = Buffer.from(await engine.screenshot(), "base64");
      mkdirSync(screenshotFolder, { recursive: true });
      writeFileSync(path.join(screenshotFolder, `${name}.png`), picture);
      t.diagnostic(`renderer: ${await engine.evaluate(() => document.getElementById("stage").dataset.renderer)}`);
      assert.ok((await feltShare(await browser.browser.newPage(), picture)) > 0.1, "the felt is not on screen");
    } finally {
      await engine.stop().finally(screen.stop);
    }
  });
}
