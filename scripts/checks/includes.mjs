// Usage: node scripts/checks/includes.mjs [ROOT]
// Fails on an include in src/ that points against the arrows in CMakeLists.txt, or that a layer must do without.

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";

const root = process.argv[2] ?? ".";

const onlyIn = [
  { header: /^(SDL|emscripten)/, layers: ["platform"] },
  { header: /^(imgui|backends\/imgui)/, layers: ["ui", "platform"] },
  { header: /^(ctime|time\.h)$/, layers: ["cli", "platform"] },
  { header: /^(iostream|[fios]stream|iomanip|regex|CLI\/.*)$/, layers: ["cli"] },
  // The codec of UTF-8 is declared there, and brings no locale with it.
  { header: /^locale$/, layers: ["cli"], except: "text/utf8.cpp" },
  { header: /^filesystem$/, layers: ["cli", "platform/desktop"] },
];

// Any layer may use the calendar of <chrono>, but only these its clocks.
const clock = { name: /\b(system|steady|high_resolution|utc|tai|gps|file)_clock\b/, layers: ["cli", "platform"] };

const arrows = new Map();
for (const file of ["CMakeLists.txt", "cmake/Desktop.cmake"]) {
  const text = readFileSync(path.join(root, file), "utf8");
  for (const [, layer, uses = ""] of text.matchAll(/natural_nine_layer\((\w+)(?: USES((?: [a-z]+)+))?/g)) {
    arrows.set(layer, uses.split(" ").filter(Boolean));
  }
}

function reaches(from, to) {
  return from === to || (arrows.get(from) ?? []).some((next) => reaches(next, to));
}

function barred(file, { layers, except }) {
  const isAllowed = file === except || layers.some((layer) => file.startsWith(path.join(layer, path.sep)));
  return isAllowed ? undefined : `it is for ${layers.join(" and ")} alone`;
}

function faultOf(file, header, quoted) {
  const layer = file.split(path.sep)[0];
  const folder = header.split("/")[0];
  if (quoted && folder === "..") return "name it from src/";
  if (quoted && arrows.has(folder) && !reaches(layer, folder)) return `no arrow leads from ${layer} to ${folder}`;
  const rule = onlyIn.find((candidate) => candidate.header.test(header));
  return rule && barred(file, rule);
}

for (const file of readdirSync(path.join(root, "src"), { recursive: true }).filter((name) =>
  /\.[ch](pp)?$/.test(name),
)) {
  for (const [index, line] of readFileSync(path.join(root, "src", file), "utf8")
    .split("\n")
    .entries()) {
    const [, opening, header] = line.match(/^\s*#\s*include\s*([<"])(.+?)[>"]/) ?? [];
    const fault = header ? faultOf(file, header, opening === '"') : clock.name.test(line) && barred(file, clock);
    if (!fault) continue;
    console.error(`src/${file}:${index + 1}: must not ${header ? `include ${header}` : "read a clock"}: ${fault}`);
    process.exitCode = 1;
  }
}
