import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { nativeFolder } from "../web/support/paths.mjs";

const baccarat = path.join(nativeFolder, "baccarat");
const sizes = [100_000, 1_000_000];
const memoryMegabytes = 64;

/** Makes each kind of file with that many rounds, and gives its path by kind. */
function makeFiles(folder, rounds) {
  const file = (ending) => path.join(folder, `${rounds}${ending}`);
  const run = (...words) => execFileSync(baccarat, words, { stdio: "ignore" });
  run("simulate", "--rounds", String(rounds), "--seed", "1", "--record", file(".bacc"));
  run("convert", file(".bacc"), file(".csv"));
  run("convert", file(".bacc"), file(".json"));
  const wrong = { banker: "player", player: "tie", tie: "banker" };
  const edited = readFileSync(file(".bacc"), "latin1").replace(/winner (\w+)/g, (_, won) => `winner ${wrong[won]}`);
  writeFileSync(file("-wrong.bacc"), edited, "latin1");
  return {
    "a record": file(".bacc"),
    "a record with a problem in every round": file("-wrong.bacc"),
    CSV: file(".csv"),
    JSON: file(".json"),
  };
}

/** Processor seconds, which a busy machine disturbs less than the clock. The shell caps the address space. */
function secondsFor(file) {
  const script = `ulimit -v ${memoryMegabytes * 1024}; TIMEFORMAT='%U %S'; time "$0" replay --json "$1" >/dev/null`;
  const { status, stderr } = spawnSync("bash", ["-c", script, baccarat, file], { encoding: "utf8" });
  if (status !== (file.includes("-wrong") ? 1 : 0)) throw new Error(`Replaying ${file} failed: ${stderr}`);
  const [user, system] = stderr.replaceAll(",", ".").trim().split(" ").map(Number);
  return user + system;
}

/** Ten times the rounds should take ten times as long. */
export function measureReplay() {
  const folder = mkdtempSync(path.join(os.tmpdir(), "natural-nine-"));
  try {
    const [few, many] = sizes.map((rounds) => makeFiles(folder, rounds));
    return Object.keys(few).map((kind) => {
      const [short, long] = [few[kind], many[kind]].map(secondsFor);
      return {
        work: `Replaying ${kind}: 1,000,000 rounds against 100,000`,
        detail: `${long.toFixed(2)} s against ${short.toFixed(2)} s, each within ${memoryMegabytes} MB`,
        value: long / short,
        unit: "× as long",
        atMost: 13,
      };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
