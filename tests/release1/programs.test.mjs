// The command and the engine against release 1. CTest gives the two programs' paths.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { root } from "../web/support/paths.mjs";
import { aSentence, anyValue, assertKeeps, frozenCases } from "./frozen.mjs";

const [baccarat, engineProgram] = process.argv.slice(2);

for (const { words, input, status, json } of frozenCases("commands.jsonl")) {
  test(`baccarat ${words.join(" ")}`, () => {
    const ran = spawnSync(baccarat, words, { cwd: root, input, encoding: "utf8" });
    assert.equal(ran.status, status, ran.stderr);
    assertKeeps(JSON.parse(ran.stdout), json);
  });
}

test("a program written against the headers of release 1 prints what it did", () => {
  const frozen = readFileSync(new URL("engine_program.txt", import.meta.url), "utf8");
  assert.equal(execFileSync(engineProgram, { encoding: "utf8" }), frozen);
});

test("the comparison lets a field be added, and no other change", () => {
  const frozen = { count: 1, rate: 0.1, list: [null], call: aSentence, interval: anyValue };
  const same = { count: 1, rate: 0.1, list: [null], call: "Banker wins.", interval: null };
  assertKeeps({ ...same, added: true }, frozen);
  const changes = [
    { count: "1" },
    { rate: 0.1001 },
    { list: [] },
    { list: [0] },
    { call: "" },
    { interval: undefined },
  ];
  for (const change of changes) assert.throws(() => assertKeeps({ ...same, ...change }, frozen), /in release 1/);
});
