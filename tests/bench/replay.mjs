import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { nativeFolder } from "../web/support/paths.mjs";

const baccarat = path.join(nativeFolder, "baccarat");
const plainChecker = fileURLToPath(new URL("plain_checker.py", import.meta.url));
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
function secondsOf(words, megabytes) {
  const script = `ulimit -v ${megabytes ? megabytes * 1024 : "unlimited"}; TIMEFORMAT='%U %S'; time "$@" >/dev/null`;
  const { status, stderr } = spawnSync("bash", ["-c", script, "bash", ...words], { encoding: "utf8" });
  if (status !== (words.at(-1).includes("-wrong") ? 1 : 0)) throw new Error(`${words.join(" ")} failed: ${stderr}`);
  const [user, system] = stderr.trim().split("\n").at(-1).replaceAll(",", ".").split(" ").map(Number);
  return user + system;
}

const secondsFor = (file) => secondsOf([baccarat, "replay", "--json", file], memoryMegabytes);

/** The two take turns, and the best run of each counts. */
function againstPython(kind, file) {
  let [ours, plain] = [Infinity, Infinity];
  for (let turn = 0; turn < 5; turn++) {
    ours = Math.min(ours, secondsOf([baccarat, "replay", "--summary", file], memoryMegabytes));
    plain = Math.min(plain, secondsOf(["python3", plainChecker, file]));
  }
  return {
    work: `Checking ${kind}: 200,000 rounds, against fifteen lines of Python`,
    detail: `${ours.toFixed(2)} s within ${memoryMegabytes} MB, against ${plain.toFixed(2)} s`,
    value: plain / ours,
    unit: "× as fast",
    atLeast: 3,
  };
}

/** Ten times the rounds should take ten times as long. */
export function measureReplay() {
  const folder = mkdtempSync(path.join(os.tmpdir(), "natural-nine-"));
  try {
    const [few, many] = sizes.map((rounds) => makeFiles(folder, rounds));
    const growth = Object.keys(few).map((kind) => {
      const [short, long] = [few[kind], many[kind]].map(secondsFor);
      return {
        work: `Replaying ${kind}: 1,000,000 rounds against 100,000`,
        detail: `${long.toFixed(2)} s against ${short.toFixed(2)} s, each within ${memoryMegabytes} MB`,
        value: long / short,
        unit: "× as long",
        atMost: 13,
      };
    });
    const files = makeFiles(folder, 200_000);
    return [againstPython("CSV", files.CSV), againstPython("JSON", files.JSON), ...growth];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
