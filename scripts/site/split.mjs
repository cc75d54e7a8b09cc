// Parts the table's wasm in three, as src/app/parts.hpp says.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

// What the compiler may have used. Emscripten strips the section that says.
const features = ["bulk-memory", "bulk-memory-opt", "mutable-globals", "nontrapping-float-to-int", "sign-ext"].map(
  (name) => `--enable-${name}`,
);

/** Who calls whom, and the functions that are called from outside or through a pointer. */
export function readCalls(listing) {
  const name = String.raw`\$("(?:[^"\\]|\\.)*"|[^\s()]+)`;
  const namesIn = (text, before = "") => [...text.matchAll(new RegExp(before + name, "g"))].map(([, found]) => found);
  const calls = new Map();
  const entries = [];
  for (const part of listing.split(/\n (?=\()/)) {
    if (part.startsWith("(func ")) calls.set(namesIn(part, String.raw`^\(func `)[0], namesIn(part, "call "));
    else if (/^\((elem|export|start) /.test(part)) entries.push(...namesIn(part));
  }
  return { calls, entries };
}

/** The functions that leave the first part, by the part that they go to. */
export function laterParts({ calls, entries }) {
  const reachedWithout = (gate) => {
    const reached = new Set(entries.filter((name) => !gate.test(name)));
    for (const name of reached) for (const callee of calls.get(name) ?? []) reached.add(callee);
    return reached;
  };
  const [first, firstTwo] = [/run_in_(play|rest)/, /run_in_rest/].map(reachedWithout);
  const later = [...calls.keys()].filter((name) => !first.has(name));
  return { play: later.filter((name) => firstTwo.has(name)), rest: later.filter((name) => !firstTwo.has(name)) };
}

function withSection(wasm, name, content) {
  const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >>> 7)]);
  const body = Buffer.concat([Buffer.from(leb128(name.length)), Buffer.from(name), Buffer.from(content)]);
  return Buffer.concat([wasm, Buffer.from([0, ...leb128(body.length)]), body]);
}

/** `file` must have its functions' names. `english` has the sentences that go with `play` and with `rest`. */
export function split(file, tools, english) {
  const [list, table, play, rest] = ["txt", "table.wasm", "play.wasm", "rest.wasm"].map((end) => `${file}.${end}`);
  const run = (tool, ...words) =>
    execFileSync(path.join(tools, tool), [...features, ...words], { encoding: "utf8", maxBuffer: 1 << 30 });
  const listing = run("wasm-dis", file);
  const later = laterParts(readCalls(listing));
  // A function that the optimiser made goes by its number, which a split would change. Assembling makes that its name.
  writeFileSync(list, listing);
  run("wasm-as", list, "-g", "-o", table);
  const splitOff = (functions, part) => {
    writeFileSync(list, functions.join("\n"));
    run("wasm-split", table, `--split-funcs=@${list}`, "--export-prefix=%", "-g", "-o1", table, "-o2", part);
  };
  splitOff(later.rest, rest);
  splitOff(later.play, play);
  // In the order of their names, like functions lie together, which gzip gains most from.
  for (const part of [table, play, rest])
    run("wasm-opt", part, "-Oz", "--converge", "--reorder-functions-by-name", "--strip-debug", "-o", part);
  for (const [name, part] of Object.entries({ play, rest }))
    writeFileSync(part, withSection(readFileSync(part), "catalogue", `\n${english[name]}`));
  return Object.entries({ table, play, rest }).map(([name, part]) => [`${name}.wasm`, readFileSync(part)]);
}
