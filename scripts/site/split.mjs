// Parts the table's wasm in two, at the gate of src/app/gate.hpp. Binaryen works out what reaches what.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

// What the compiler may have used. Emscripten strips the section that says.
const features = ["bulk-memory", "bulk-memory-opt", "mutable-globals", "nontrapping-float-to-int", "sign-ext"].map(
  (name) => `--enable-${name}`,
);

// As Binaryen writes it.
const gate = String.raw`void\20baccarat::behind_gate<`;

// Parts of the libraries that their own frame calls only for a program that asks for them, as ours never does: the
// ends of widgets that it does not begin, ImGui's own keyboard navigation and tooltips, the .ini file, a drawn cursor,
// and fonts with PostScript outlines.
const unasked = [
  /^ImGui::End(Table|TabBar|MultiSelect|Columns)\b/,
  /^ImGui::(NavMoveRequestApplyResult|Selectable|SeparatorTextEx|SetTooltip|RenderMouseCursor)\b/,
  /^((Window|Table)SettingsHandler_|stbtt__run_charstring)/,
];

function withSection(wasm, name, content) {
  const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >>> 7)]);
  const body = Buffer.concat([Buffer.from(leb128(name.length)), Buffer.from(name), Buffer.from(content)]);
  return Buffer.concat([wasm, Buffer.from([0, ...leb128(body.length)]), body]);
}

/** `file` must have its functions' names. `english` has the sentences that go with the second part. */
export function split(file, tools, english) {
  const [list, whole, table, rest] = ["txt", "whole.wasm", "table.wasm", "rest.wasm"].map((end) => `${file}.${end}`);
  const run = (tool, ...words) =>
    execFileSync(path.join(tools, tool), [...features, ...words], { encoding: "utf8", maxBuffer: 1 << 30 });
  const functionsIn = (wasm) =>
    run("wasm-opt", wasm, "--print-function-map", "--quiet")
      .trim()
      .split("\n")
      .map((line) => line.slice(line.indexOf(":") + 1));
  const splitOff = (functions, ...flags) => {
    writeFileSync(list, functions.join("\n"));
    run("wasm-split", whole, `--split-funcs=@${list}`, "--export-prefix=%", ...flags, "-o1", table, "-o2", rest);
  };

  // A function that the optimiser made goes by its number, which a split would change. Assembling makes that its name.
  run("wasm-dis", file, "-o", list);
  run("wasm-as", list, "-g", "-o", whole);
  // In the order of their names, like functions lie together, which gzip gains most from.
  run("wasm-opt", whole, "--reorder-functions-by-name", "-g", "-o", whole);
  const all = functionsIn(whole);
  const gates = all.filter((name) => name.startsWith(gate));
  if (gates.length === 0) throw new Error(`${file} has no function like ${gate}.`);

  // A trial: with the gates gone, and only the page's own ways in, whatever is not dead code is the first part.
  splitOff([...gates, ...all.filter((name) => unasked.some((pattern) => pattern.test(name)))], "-g");
  const ways = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(whole)));
  writeFileSync(list, JSON.stringify(ways.map(({ name }) => ({ name: `page ${name}`, export: name, root: true }))));
  run("wasm-metadce", table, "--graph-file", list, "-g", "-o", table);
  const first = new Set(functionsIn(table));

  // Without names this time, so that the parts call each other by short ones.
  splitOff(all.filter((name) => !first.has(name)));
  // Inlining a longer function costs more after gzip than it saves.
  for (const part of [table, rest])
    run("wasm-opt", part, "-Oz", "--converge", "--one-caller-inline-max-function-size=20", "-o", part);
  writeFileSync(rest, withSection(readFileSync(rest), "catalogue", `\n${english}`));
  return Object.entries({ table, rest }).map(([name, part]) => [`${name}.wasm`, readFileSync(part)]);
}
