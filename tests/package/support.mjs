import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { root } from "../web/support/paths.mjs";

export const { version } = JSON.parse(readFileSync(path.join(root, "package.json")));

/** One of the files that scripts/package made, by how its name ends. */
export function packageFile(ending) {
  const folder = path.join(root, "build/packages");
  const name = readdirSync(folder).find((candidate) => candidate.endsWith(ending));
  if (!name) throw new Error(`${folder} has no ${ending} file. Run scripts/package.`);
  return path.join(folder, name);
}

/** Gives the program's output, and throws with that output if it fails. */
export function run(cwd, program, args, env = {}) {
  try {
    return execFileSync(program, args, { cwd, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Unpacks an archive into `folder`, and gives the one folder that it holds. */
export function unpack(archive, folder) {
  run(folder, "cmake", ["-E", "tar", "xf", archive]);
  return path.join(folder, readdirSync(folder)[0]);
}

/** The headings of a NOTICES.txt. */
export function noticeTitles(text) {
  return [...text.matchAll(/^(.+)\n(=+)\n\n/gm)]
    .filter(([, title, rule]) => title.length === rule.length)
    .map(([, title]) => title);
}

/** Those of the game in a browser. */
export function checkNotices(text) {
  for (const title of ["Natural Nine", "Dear ImGui", "SDL", "Inter", "RapidJSON", "Emscripten", "musl", "fflate"]) {
    assert.ok(noticeTitles(text).includes(title), title);
  }
}
