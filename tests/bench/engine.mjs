import { execFileSync } from "node:child_process";
import path from "node:path";
import { root } from "../web/support/paths.mjs";

const program = (build, name) => path.join(root, "build", build, "tests", "bench", name);
const timesFrom = (...command) => JSON.parse(execFileSync(command[0], command.slice(1), { encoding: "utf8" }));
const micros = (seconds) => `${(seconds * 1e6).toFixed(1)} µs`;
const nanos = (seconds) => `${(seconds * 1e9).toFixed(0)} ns`;
const rate = (seconds) => `${(1e-6 / seconds).toFixed(1)} M/s`;

/** The counts and the simulator: natively against their baselines, and as WebAssembly against native. */
export function measureEngine() {
  const native = timesFrom(program("native", "engine_bench"));
  const wasm = timesFrom(process.execPath, program("web", "engine_bench.cjs"));
  const ratio = (work, show, first, second, target) => ({
    work,
    detail: `${show(first)} against ${show(second)}`,
    value: target.atLeast ? second / first : first / second,
    unit: target.atLeast ? "× faster" : "× slower",
    ...target,
  });
  return [
    ratio("Counts, against six nested loops", micros, native.counts, native.plainCounts, { atLeast: 150 }),
    ratio("The first 29 bets, against the counts alone", micros, native.prices, native.counts, { atMost: 1.5 }),
    ratio("All 45 bets, against the counts alone", micros, native.allPrices, native.counts, { atMost: 2 }),
    ratio("Odds of an own bet on totals, against ours", micros, native.ownPrice, native.ourPrice, { atMost: 1.1 }),
    ratio("Rounds of an own bet on totals, against ours", rate, native.ownRound, native.round, { atMost: 1.1 }),
    ratio("A bet on suits and totals, against the counts", micros, native.mixedPrice, native.counts, { atMost: 3000 }),
    ratio("The largest bet, against the counts", micros, native.largestPrice, native.counts, { atMost: 3000 }),
    ratio("Rounds, against std::shuffle", rate, native.round, native.plainRound, { atLeast: 3 }),
    ratio("Two threads, against one", rate, native.twoThreads, native.oneThread, { atLeast: 1.8 }),
    ratio("A tag count, against flat rounds", rate, native.tagRound, native.round, { atMost: 2 }),
    ratio("Perfect play, against odds_of() each round", nanos, native.perfectRound, native.pricedRound, {
      atLeast: 20,
    }),
    {
      work: "The polynomial, against the processor's limit",
      detail: `${nanos(native.polynomial)} a shoe; ${nanos(native.plainPolynomial)} on the plain path, ${nanos(wasm.polynomial)} in WebAssembly`,
      value: (100 * native.polynomialLimit) / native.polynomial,
      unit: "%",
    },
    ratio("Counts in WebAssembly, against native", micros, wasm.counts, native.counts, { atMost: 3 }),
    ratio("Rounds in WebAssembly, against native", rate, wasm.round, native.round, { atMost: 3 }),
    {
      work: "Rounds with Martingale and its charts",
      detail: `${rate(wasm.martingaleRound)} in WebAssembly; native compiler ${native.compiler}`,
      value: 1e-6 / native.martingaleRound,
      unit: " M/s",
    },
  ];
}
