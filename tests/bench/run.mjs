// Usage: node tests/bench/run.mjs [PART...]
// Prints a Markdown table of measurements, and fails if one misses its target.

import os from "node:os";
import { measureBrowser } from "./browser.mjs";
import { measureEngine } from "./engine.mjs";
import { measureReplay } from "./replay.mjs";
import { measureResults } from "./results.mjs";
import { measureTournament } from "./tournament.mjs";
import { measureWorkers } from "./workers.mjs";

// Each gives rows of { work, detail, value, unit }, with `atLeast` or `atMost` where there is a target.
const parts = {
  engine: measureEngine,
  browser: measureBrowser,
  workers: measureWorkers,
  replay: measureReplay,
  results: measureResults,
  tournament: measureTournament,
};

function print({ work, detail, value, unit, atLeast, atMost }) {
  const met = value >= (atLeast ?? 0) && value <= (atMost ?? Infinity);
  const target = (atLeast && `at least ${atLeast}`) ?? (atMost && `at most ${atMost}`);
  const verdict = target ? `${target}: ${met ? "met" : "MISSED"}` : "";
  console.log(`| ${work} | ${value.toPrecision(3)}${unit} | ${verdict} | ${detail} |`);
  if (!met) process.exitCode = 1;
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`error: there is no part called '${unknown}'. Choose from: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}

const load = os.loadavg()[0].toFixed(1);
console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, load ${load}, Node ${process.versions.node}\n`);
console.log("| Work | Measured | Target | Detail |\n| --- | --- | --- | --- |");
for (const name of chosen) (await parts[name]()).forEach(print);
