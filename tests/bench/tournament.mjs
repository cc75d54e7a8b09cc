import { execFileSync } from "node:child_process";
import path from "node:path";
import { root } from "../web/support/paths.mjs";

const percent = (share) => `${(share * 100).toFixed(1)}%`;

/** How much more often a stronger rival goes through a heat than each of six weaker ones. */
export function measureTournament() {
  const program = path.join(root, "build", "native", "tests", "bench", "tournament_bench");
  const shares = JSON.parse(execFileSync(program, { encoding: "utf8" }));
  const row = (work, [one, each], target = {}) => ({
    work,
    detail: `${percent(one)} against ${percent(each)}, in ${shares.heats.toLocaleString("en")} heats`,
    value: one / each,
    unit: "× as often",
    ...target,
  });
  return [
    row("A final's rival goes through, among a heat's", shares.expertAmongNovices, { atLeast: 1.5 }),
    row("A semi-final's, among a heat's", shares.regularAmongNovices, { atLeast: 1 }),
    row("A final's, among a semi-final's", shares.expertAmongRegulars, { atLeast: 1 }),
  ];
}
