// Usage: node scripts/checks/tidy.mjs BUILD_FOLDER EMSCRIPTEN_FOLDER FILE...
// Runs clang-tidy on every core. A file that passed is not checked again until it, or a header of ours that it
// includes, has changed.
//
// Most of a file's time goes on the standard headers, so a target's files are tidied as one. Each is also compiled
// alone, which finds a missing include. If anything is amiss they are tidied one by one, to say where.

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

/** How the native build compiles each file. `compiler` and `flags` are words for a shell. */
const builds = new Map(
  JSON.parse(readFileSync(path.join(buildFolder, "compile_commands.json"), "utf8")).map(({ file, command }) => {
    const [, compiler, flags, target] = /^(\S+) (.*) -o \S*?([\w-]+)\.dir\//.exec(command);
    return [path.relative(".", file), { compiler, flags, target }];
  }),
);

async function checkTogether(batch) {
  const { compiler, flags, target } = builds.get(batch[0]);
  const joined = path.resolve(buildFolder, `${target}.cpp`);
  writeFileSync(joined, batch.map((file) => readFileSync(file, "utf8")).join("\n"));
  const shell = (command, file) => run("sh", ["-c", command, "sh", path.resolve(file)], buildFolder);
  try {
    await shell(`clang-tidy --quiet "$1" -- ${flags} -w`, joined);
    for (const file of batch) await shell(`${compiler} ${flags} -w -fsyntax-only "$1"`, file);
    for (const file of batch) writeFileSync(passOf(file), "");
  } catch {
    for (const file of batch) await checkAlone(file);
  }
}

const byTarget = new Map();
for (const file of files.filter((each) => !existsSync(passOf(each)))) {
  const target = builds.get(file)?.target ?? file;
  byTarget.set(target, [...(byTarget.get(target) ?? []), file]);
}

mkdirSync(passes, { recursive: true });
const batches = [...byTarget.values()].sort((a, b) => b.length - a.length);
const workers = Array.from({ length: Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) }, async () => {
  for (let batch; (batch = batches.shift());) await (batch.length > 1 ? checkTogether(batch) : checkAlone(batch[0]));
});
await Promise.all(workers);
