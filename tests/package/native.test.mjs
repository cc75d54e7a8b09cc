// The programs and the engine, away from the checkout.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { temporaryFolder } from "../web/support/native.mjs";
import { nativeFolder, root } from "../web/support/paths.mjs";
import { noticeTitles, packageFile, run, unpack, version } from "./support.mjs";

function checkPrograms(prefix) {
  const baccarat = (...args) => run(prefix, path.join(prefix, "bin/baccarat"), args);
  assert.ok(baccarat("--version").includes(version));
  assert.equal(JSON.parse(baccarat("deal", "9H", "8C", "2S", "7D", "4D", "2H", "--json")).winner, "banker");
  baccarat("simulate", "--rounds", "20", "--seed", "1", "--record", "game.bacc");
  assert.equal(JSON.parse(baccarat("replay", "game.bacc", "--json")).rounds.length, 20);
  assert.match(run(prefix, path.join(prefix, "bin/baccarat-table"), ["--help"]), /baccarat-table/);

  const notices = readFileSync(path.join(prefix, "share/doc/natural-nine/NOTICES.txt"), "utf8");
  for (const title of ["Natural Nine", "utf8proc", "RapidJSON", "CLI11", "Dear ImGui", "Inter"]) {
    assert.ok(noticeTitles(notices).includes(title), title);
  }
}

/** Builds the manual's program in another project, and gives that project's CMake cache. */
function checkConsumer(folder, definitions, env) {
  cpSync(path.join(root, "tests/package/consumer"), folder, { recursive: true });
  const manual = readFileSync(path.join(root, "docs/installing.md"), "utf8");
  writeFileSync(path.join(folder, "main.cpp"), /```cpp\n(.*?)```/s.exec(manual)[1]);
  run(folder, "cmake", ["-G", "Ninja", "-B", "build", ...definitions], env);
  run(folder, "cmake", ["--build", "build"], env);
  assert.equal(run(folder, path.join(folder, "build/consumer"), []), "Banker wins\n0.0105791\n");
  return readFileSync(path.join(folder, "build/CMakeCache.txt"), "utf8");
}

test("cmake --install gives programs that run", (context) => {
  const prefix = temporaryFolder(context);
  run(root, "cmake", ["--install", nativeFolder, "--prefix", prefix]);
  checkPrograms(prefix);
});

test("the archive's programs run wherever it is unpacked, and find_package finds its engine", (context) => {
  const prefix = unpack(packageFile(".tar.gz"), temporaryFolder(context));
  checkPrograms(prefix);

  const include = path.join(prefix, "include/natural-nine");
  assert.deepEqual(readdirSync(include).sort(), ["odds", "record", "roads", "rules", "table", "text"]);
  // No installed header may need one that is not.
  const project = temporaryFolder(context);
  const headers = readdirSync(include, { recursive: true }).filter((name) => name.endsWith(".hpp"));
  writeFileSync(path.join(project, "headers.cpp"), headers.map((name) => `#include "${name}"\n`).join(""));
  cpSync(path.join(root, "tests/release1/engine_program.cpp"), path.join(project, "release1.cpp"));
  checkConsumer(project, [`-DCMAKE_PREFIX_PATH=${prefix}`, "-DMORE_SOURCES=headers.cpp"]);
  assert.equal(
    run(project, path.join(project, "build/release1"), []),
    readFileSync(path.join(root, "tests/release1/engine_program.txt"), "utf8"),
  );
  assert.ok(!readFileSync(path.join(project, "build/build.ninja"), "utf8").includes(root));
});

test("FetchContent builds the engine from a git URL, and looks for no other library", (context) => {
  // A repository of the files as they are now, committed or not.
  const repository = temporaryFolder(context);
  for (const name of ["CMakeLists.txt", "LICENSE", "assets", "cmake", "package.json", "src"]) {
    cpSync(path.join(root, name), path.join(repository, name), { recursive: true });
  }
  const settings = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  run(repository, "git", ["init", "--initial-branch=main"]);
  run(repository, "git", ["add", "."]);
  run(repository, "git", [...settings, "commit", "--message=Snapshot"]);

  const project = temporaryFolder(context);
  const tools = path.join(project, "tools");
  mkdirSync(tools);
  const definitions = [`-DENGINE_URL=${pathToFileURL(repository)}`, "-DNATURAL_NINE_UNITY=ON"];
  const cache = checkConsumer(project, definitions, { NATURAL_NINE_CACHE: tools });
  assert.doesNotMatch(cache, /^\w*(SDL|IMGUI|EMSCRIPTEN|RAPIDJSON|CLI11|DOCTEST)\w*:/im);
  assert.deepEqual(readdirSync(tools), []);
});
