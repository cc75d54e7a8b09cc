import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { nativeFolder, useBrowser } from "./support/harness.mjs";
import { replayNatively, temporaryFolder } from "./support/native.mjs";
import { start, startXvfb, waitFor } from "./support/processes.mjs";

// The window has the page's layout, so the page says where its buttons are.
const browser = useBrowser();
const program = path.join(nativeFolder, "baccarat-table");

function processorTicks(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return Number(fields[11]) + Number(fields[12]);
}

/** baccarat-table on a screen of its own, with `home` as the user's folder and first on PATH. */
async function useWindow(t, home, points) {
  const screen = await startXvfb();
  const PATH = `${home}${path.delimiter}${process.env.PATH}`;
  const env = { ...screen.env, PATH, HOME: home, XDG_DATA_HOME: home, SDL_AUDIODRIVER: "dummy" };
  const xdotool = (...args) => String(execFileSync("xdotool", args.map(String), { env, timeout: 60_000 })).trim();
  let table;
  let id;
  const window = {
    saved: (name) => readFileSync(path.join(home, "natural-nine", name), "utf8"),
    download: (ending) => readdirSync(home).find((file) => file.endsWith(ending)),
    // A control that has just changed its meaning takes no click, so each waits for the last to show.
    async click(name) {
      xdotool("mousemove", "--window", id, points[name].x | 0, points[name].y | 0, "click", 1);
      await window.rest();
    },
    type: (...keys) => xdotool("key", ...keys),
    close: () => table?.stop(),
    rest: () =>
      waitFor("the window to rest", async () => {
        const before = processorTicks(table.pid);
        await sleep(1000);
        return processorTicks(table.pid) - before <= 1;
      }),
    async open() {
      table = start(program, [], { env, cwd: home });
      await window.rest();
      id = xdotool("search", "--sync", "--onlyvisible", "--name", "Natural Nine");
      await window.rest();
      xdotool("windowfocus", "--sync", id);
    },
  };
  t.after(async () => {
    await window.close();
    await screen.stop();
  });
  return window;
}

test("the desktop window plays by mouse and keyboard, rests when idle, and resumes its game", async (t) => {
  const page = await browser.open({ options: { speed: "instant" } });
  const points = {};
  for (const name of ["Buy chips", "Bet on Banker", "Deal", "Save record"]) {
    points[name] = await page.pointOf(name);
    await page.press(name);
  }
  await page.page.close();

  const home = temporaryFolder(t);
  const window = await useWindow(t, home, points);
  await window.open();
  for (const name of ["Buy chips", "Bet on Banker", "Deal"]) await window.click(name);
  await waitFor("the first round", () => /^round 1 /m.test(window.saved("game-1.b")));
  assert.equal(await window.close(), 0);

  await window.open();
  window.type("p", "d", "d");
  await waitFor("the second round", () => /^round 2 /m.test(window.saved("game-1.b")));
  await window.click("Save record");
  const name = await waitFor("the record", () => window.download(".bacc"));
  const { rounds } = replayNatively(readFileSync(path.join(home, name)));
  assert.deepEqual(
    rounds.map((round) => round.bets.map(({ bet }) => bet)),
    [["banker"], ["player"]],
  );
  await window.close();
});

test("the desktop window opens the file that the system's dialog picks", async (t) => {
  const home = temporaryFolder(t);
  const hands = path.join(home, "my hands.txt");
  writeFileSync(hands, "Player,Banker\n9H 2S 4D,8C 7D 2H\n");
  writeFileSync(path.join(home, "zenity"), `#!/bin/sh\necho "$HOME/my hands.txt"\n`, { mode: 0o755 });

  const page = await browser.open();
  const points = { Replay: await page.pointOf("Replay") };
  await page.press("Replay");
  points["Open a file"] = await page.pointOf("Open a file");
  const [chooser] = await Promise.all([page.page.waitForEvent("filechooser"), page.press("Open a file")]);
  await chooser.setFiles(hands);
  await page.button("Export CSV").waitFor();
  await page.idle();
  points["Export CSV"] = await page.pointOf("Export CSV");
  await page.page.close();

  const window = await useWindow(t, home, points);
  await window.open();
  for (const name of Object.keys(points)) await window.click(name);
  const name = await waitFor("the export", () => window.download(".csv"));
  assert.match(readFileSync(path.join(home, name), "utf8"), /9H 2S 4D.*8C 7D 2H/);
  await window.close();
});

test("baccarat-table explains itself, and what it cannot do", (t) => {
  const folder = temporaryFolder(t);
  const run = (...args) =>
    spawnSync(program, args, { env: { HOME: folder, SDL_VIDEODRIVER: "dummy" }, encoding: "utf8" });
  assert.match(run("--help").stdout, /^Usage: baccarat-table \[FILE\]/);
  assert.match(run("--version").stdout, /^baccarat-table \d+\.\d+\.\d+\n$/);
  const refusals = [
    [["--fast"], /no option.*--fast/],
    [["a", "b"], /one file/],
    [[folder], /Cannot read.*directory/],
    [[], /no display/],
  ];
  for (const [args, cause] of refusals) {
    const { status, stderr } = run(...args);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
