// What release 1 gave, which later releases may add to and must not otherwise change.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** Stands for words that a person reads, which may be reworded or translated. */
export const aSentence = "(a sentence)";
/** Stands for a field that must be there, but whose value in release 1 is not promised. */
export const anyValue = "(any value)";

// A sum taken in another order differs in its last digits.
const relativeTolerance = 1e-12;

/** The cases in one of this folder's JSON Lines files. */
export function frozenCases(name) {
  const lines = readFileSync(new URL(name, import.meta.url), "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Throws, naming the field, unless `actual` has all that `frozen` has. An object may have gained fields. */
export function assertKeeps(actual, frozen, place = "$") {
  const check = (holds) =>
    assert.ok(holds, `${place} was ${JSON.stringify(frozen)} in release 1, and is now ${JSON.stringify(actual)}`);

  if (frozen === anyValue) {
    check(actual !== undefined);
  } else if (frozen === aSentence) {
    check(typeof actual === "string" && actual !== "");
  } else if (Array.isArray(frozen)) {
    check(Array.isArray(actual) && actual.length === frozen.length);
    for (const [index, item] of frozen.entries()) assertKeeps(actual[index], item, `${place}[${index}]`);
  } else if (frozen instanceof Object) {
    check(actual instanceof Object && !Array.isArray(actual));
    for (const [name, value] of Object.entries(frozen)) assertKeeps(actual[name], value, `${place}.${name}`);
  } else if (typeof frozen === "number" && !Number.isInteger(frozen)) {
    check(typeof actual === "number" && Math.abs(actual / frozen - 1) < relativeTolerance);
  } else {
    check(actual === frozen);
  }
}
