import { execFileSync } from "node:child_process";
import path from "node:path";
import { nativeFolder } from "../web/support/paths.mjs";

/** The last eight digits of FNV-1a, as src/tutor/exam/hand_in.cpp has them. */
function checkOf(fields) {
  let hash = 0x84222325;
  for (const byte of Buffer.from(`${fields.replaceAll(" ", "").toLowerCase()}\n`)) hash = Math.imul(hash ^ byte, 0x1b3);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Every student misses the same questions, and half of them share a name. */
function handIn(number) {
  const fields =
    "natural-nine-answers 1; paper 1; test drills:draw/questions:10/minutes:10/pass:75; rules standard; seed 7; " +
    `name Student${number % 2 ? number : ""}; attempt 1; seconds ${Math.floor(number / 64)}; ` +
    `answers ${[...(number % 64).toString(2).padStart(10, "0")].map((bit) => "ab"[bit]).join(",")}`;
  return `${fields}; check ${checkOf(fields)}\n`;
}

function secondsFor(count) {
  const input = Array.from({ length: count }, (_, number) => handIn(number)).join("");
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    execFileSync(path.join(nativeFolder, "baccarat"), ["results", "-"], { input, stdio: ["pipe", "ignore", "pipe"] });
    return (performance.now() - start) / 1000;
  });
  return Math.min(...times);
}

export function measureResults() {
  const [short, long] = [3000, 30_000].map(secondsFor);
  return [
    {
      work: "Marking hand-ins: 30,000 against 3,000",
      detail: `${long.toFixed(2)} s against ${short.toFixed(2)} s`,
      value: long / short,
      unit: "× as long",
      atMost: 13,
    },
  ];
}
