// Usage: node scripts/checks/tidy.mjs BUILD_FOLDER EMSCRIPTEN_FOLDER FILE...
// Runs clang-tidy on every core. A file that passed is not checked again until it, or a header of ours that it
// includes, has changed.
//
// Most of a file's time goes on the standard headers, so a target's files are tidied as one. Each is also compiled
// alone, which finds a missing include. If anything is amiss they are tidied in parts, to say where.

import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

const [buildFolder, emscripten, ...files] = process.argv.slice(2);
const passes = path.join(process.env.NATURAL_NINE_CACHE, "clang-tidy");
const setUp = execFileSync("clang-tidy", ["--dump-config"]) + execFileSync("clang-tidy", ["--version"]);

// A file that the native build lacks borrows a neighbour's flags, and may need these as well.
const extraFlags = [
  `-I${path.resolve("src")}`,
  `-I${path.resolve("tests")}`,
  `-idirafter${emscripten}/system/include`,
  "-w",
];

function withHeaders(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  for (const [, name] of readFileSync(file, "utf8").matchAll(/^#include "(.+)"/gm)) {
    const header = [path.dirname(file), "src", "tests"].map((folder) => path.join(folder, name)).find(existsSync);
    if (header) withHeaders(header, found);
  }
  return found;
}

function passOf(file) {
  const hash = createHash("sha256").update(setUp);
  for (const part of withHeaders(file)) hash.update(part).update(readFileSync(part));
  return path.join(passes, hash.digest("hex"));
}

const run = (program, words, cwd) => promisify(execFile)(program, words, { cwd, maxBuffer: 1 << 26 });

async function checkAlone(file) {
  try {
    await run("clang-tidy", ["--quiet", "-p", buildFolder, ...extraFlags.map((flag) => `--extra-arg=${flag}`), file]);
    writeFileSync(passOf(file), "");
  } catch (error) {
    console.error(error.stdout || error.message);
    process.exitCode = 1;
  }
}

// A file reads the largest common set of these that it includes precompiled. No file may get one unasked.
const slowHeaders = "algorithm cmath fstream functional map memory optional span string vector".split(" ");
const fewestToShare = 6;
const usualFlags = "-std=c++20 -D_GLIBCXX_ASSERTIONS -O0 -pthread -w";
const shell = (command, file) => run("sh", ["-c", command, "sh", path.resolve(file)], buildFolder);

function slowIncludes(file) {
  const text = [...withHeaders(file)].map((part) => readFileSync(part, "utf8")).join("");
  return slowHeaders.map((name) => `#include <${name}>\n`).filter((line) => text.includes(line));
}

const unchecked = files.filter((file) => !existsSync(passOf(file)));
const sharedSets = grouped(unchecked.map(slowIncludes), String)
  .filter((same) => same.length >= fewestToShare)
  .map(([includes]) => includes)
  .sort((a, b) => b.length - a.length);
const precompiled = [];

/** Gives the flag that reads them. */
async function precompile(includes, name) {
  const file = path.join(buildFolder, `${name}.hpp`);
  writeFileSync(file, includes.join(""));
  await shell(`clang++ ${usualFlags} -fpch-instantiate-templates -x c++-header "$1" -o ${name}.pch`, file);
  return `-include-pch ${name}.pch`;
}

async function compileAlone(file, flags) {
  const own = slowIncludes(file);
  const set = sharedSets.findIndex((includes) => includes.every((line) => own.includes(line)));
  const flag = set < 0 ? "" : await (precompiled[set] ??= precompile(sharedSets[set], `slow${set}`));
  await shell(`clang++ ${flags} ${usualFlags} ${flag} -fsyntax-only "$1"`, file);
}

/** How the native build compiles each file. `flags` are words for a shell. */
const builds = new Map(
  JSON.parse(readFileSync(path.join(buildFolder, "compile_commands.json"), "utf8")).map(({ file, command }) => {
    const [, flags, target] = /^\S+ (.*) -o \S*?([\w-]+)\.dir\//.exec(command);
    return [path.relative(".", file), { flags, target }];
  }),
);

async function checkTogether(batch) {
  const { target } = builds.get(batch[0]);
  const flags = [...new Set(batch.map((file) => builds.get(file).flags))].join(" ");
  const joined = path.resolve(buildFolder, `${target}.cpp`);
  writeFileSync(joined, batch.map((file) => readFileSync(file, "utf8")).join("\n"));
  // A test finds its helpers beside it.
  const folders = [...new Set(batch.map((file) => `-iquote '${path.resolve(path.dirname(file))}'`))].join(" ");
  try {
    await shell(`clang-tidy --quiet "$1" -- ${flags} ${folders} -w`, joined);
    for (const file of batch) await compileAlone(file, builds.get(file).flags);
    for (const file of batch) writeFileSync(passOf(file), "");
  } catch (error) {
    console.error(`${target} did not pass as one, so it is tidied in parts:`);
    console.error((error.stdout || error.stderr).split("\n")[0]);
    const targets = grouped(batch, targetOf);
    for (const part of targets.length > 1 ? targets : batch.map((file) => [file])) await check(part);
  }
}

const check = (batch) => (batch.length > 1 ? checkTogether(batch) : checkAlone(batch[0]));

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

const targetOf = (file) => builds.get(file)?.target ?? file;

// Small libraries go together, and so do small tests, unless they would open a namespace to the others.
function batchOf(targetFiles) {
  const target = targetOf(targetFiles[0]);
  const isOpen = targetFiles.some((file) =>
    /^using namespace (?!std|baccarat(::test)?;)/m.test(readFileSync(file, "utf8")),
  );
  return (targetFiles.length <= 10 && !isOpen && /^(baccarat|test)_/.exec(target)?.[0]) || target;
}

mkdirSync(passes, { recursive: true });
const batches = grouped(grouped(unchecked, targetOf), batchOf).map((targets) => targets.flat());
batches.sort((a, b) => b.length - a.length);
const workers = Array.from({ length: Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) }, async () => {
  for (let batch; (batch = batches.shift());) await check(batch);
});
await Promise.all(workers);
