import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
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

test("the desktop window plays by mouse and keyboard, rests when idle, and resumes its game", async (t) => {
  const page = await browser.open({ options: { speed: "instant" } });
  const points = {};
  for (const name of ["Buy chips", "Bet on Banker", "Deal", "Save record"]) {
    points[name] = await page.pointOf(name);
    await page.press(name);
  }
  await page.page.close();

  const home = temporaryFolder(t);
  const screen = await startXvfb();
  const env = { ...screen.env, HOME: home, XDG_DATA_HOME: home, SDL_AUDIODRIVER: "dummy" };
  const xdotool = (...args) => String(execFileSync("xdotool", args.map(String), { env, timeout: 60_000 })).trim();
  const head = () => readFileSync(path.join(home, "natural-nine", "game-1.head"), "utf8");
  const lines = () => readFileSync(path.join(home, "natural-nine", "game-1.b"), "utf8");
  let table;
  let window;
  const click = (name) => xdotool("mousemove", "--window", window, points[name].x | 0, points[name].y | 0, "click", 1);
  const rests = async () => {
    const before = processorTicks(table.pid);
    await sleep(1000);
    return processorTicks(table.pid) - before <= 1;
  };
  const open = async () => {
    table = start(program, [], { env, cwd: home });
    await waitFor("the window to rest", async () => head() && (await rests()));
    window = xdotool("search", "--sync", "--onlyvisible", "--name", "Natural Nine");
    xdotool("windowfocus", "--sync", window);
  };

  try {
    await open();
    for (const name of ["Buy chips", "Bet on Banker", "Deal"]) click(name);
    await waitFor("the first round", () => /^round 1 /m.test(lines()));
    await waitFor("the window to rest", rests);
    assert.equal(await table.stop(), 0);

    await open();
    xdotool("key", "p", "d", "d");
    await waitFor("the second round", () => /^round 2 /m.test(lines()));
    click("Save record");
    const name = await waitFor("the record", () => readdirSync(home).find((file) => file.endsWith(".bacc")));
    const { rounds } = replayNatively(readFileSync(path.join(home, name)));
    assert.deepEqual(
      rounds.map((round) => round.bets.map(({ bet }) => bet)),
      [["banker"], ["player"]],
    );
  } finally {
    await table?.stop();
    await screen.stop();
  }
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
