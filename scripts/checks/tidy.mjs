// Usage: node scripts/checks/tidy.mjs BUILD_FOLDER EMSCRIPTEN_FOLDER FILE...
// Runs clang-tidy on every core. A file that passed is not checked again until it, or a header of ours that it
// includes, has changed.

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

async function check(file) {
  const hash = createHash("sha256").update(setUp);
  for (const part of withHeaders(file)) hash.update(part).update(readFileSync(part));
  const pass = path.join(passes, hash.digest("hex"));
  if (existsSync(pass)) return;
  try {
    const flags = extraFlags.map((flag) => `--extra-arg=${flag}`);
    await promisify(execFile)("clang-tidy", ["--quiet", "-p", buildFolder, ...flags, file], { maxBuffer: 1 << 26 });
    writeFileSync(pass, "");
  } catch (error) {
    console.error(error.stdout || error.message);
    process.exitCode = 1;
  }
}

mkdirSync(passes, { recursive: true });
const workers = Array.from({ length: Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) }, async () => {
  while (files.length > 0) await check(files.shift());
});
await Promise.all(workers);
