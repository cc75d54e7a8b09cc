// The checks that guard the source must be able to fail.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { temporaryFolder } from "./support/native.mjs";
import { root, siteFolder } from "./support/paths.mjs";

function check(name, folder) {
  return spawnSync(process.execPath, [path.join(root, "scripts", "checks", name), folder], { encoding: "utf8" });
}

test("an include against the arrows is refused, with its place", (t) => {
  const folder = temporaryFolder(t);
  for (const name of ["CMakeLists.txt", "cmake"])
    cpSync(path.join(root, name), path.join(folder, name), { recursive: true });
  mkdirSync(path.join(folder, "src", "table"), { recursive: true });
  const includes = ['"text/strings.hpp"', '"app/app.hpp"', "<imgui.h>", "<vector>", "<iostream>", '"../ui/window.hpp"'];
  const lines = [...includes, "<filesystem>", "<chrono>"].map((name) => `#include ${name}\n`);
  writeFileSync(path.join(folder, "src", "table", "a.cpp"), `${lines.join("")}std::chrono::system_clock::now();\n`);
  const { status, stderr } = check("includes.mjs", folder);
  assert.equal(status, 1);
  assert.deepEqual(stderr.match(/a\.cpp:\d/g), ["a.cpp:2", "a.cpp:3", "a.cpp:5", "a.cpp:6", "a.cpp:7", "a.cpp:9"]);
});

test("a first hand over the size limit is refused", (t) => {
  const folder = temporaryFolder(t);
  cpSync(siteFolder, folder, { recursive: true });
  const wasm = path.join(
    folder,
    readdirSync(folder).find((name) => name.startsWith("table.")),
  );
  for (const [size, status] of [
    [1000, 0],
    [450_000, 1],
  ]) {
    writeFileSync(wasm, randomBytes(size));
    assert.equal(check("size.mjs", folder).status, status);
  }
});

test("an API that one of the oldest browsers lacks is refused, with its place", (t) => {
  const folder = temporaryFolder(t);
  const compilerOptions = { lib: ["ES2023", "DOM"], types: [] };
  writeFileSync(path.join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const lines = ["AbortSignal.timeout(1);", "[1].findLast(Boolean);", "[1].toSorted();", "document.body.inert = true;"];
  writeFileSync(path.join(folder, "a.ts"), lines.join("\n"));
  const { status, stderr } = check("browsers.mjs", path.join(folder, "tsconfig.json"));
  assert.equal(status, 1);
  assert.deepEqual(stderr.match(/a\.ts:\d/g), ["a.ts:1", "a.ts:3", "a.ts:4"]);
});
