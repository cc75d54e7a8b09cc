// Usage: node scripts/checks/size.mjs SITE_FOLDER
// Fails if what the first hand needs is over the limit. A browser test proves that it needs nothing else.

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { firstHandFiles, firstHandLimit } from "../site/first-hand.mjs";

const folder = process.argv[2];
let total = 0;
for (const pattern of firstHandFiles) {
  const name = readdirSync(folder).find((candidate) => pattern.test(candidate));
  if (!name) throw new Error(`${folder} has no file like ${pattern}.`);
  const size = gzipSync(readFileSync(path.join(folder, name))).length;
  console.log(`${String(size).padStart(8)}  ${name}`);
  total += size;
}
console.log(
  `${String(total).padStart(8)}  bytes of gzip until the first hand is playable; the limit is ${firstHandLimit}`,
);
if (total > firstHandLimit) process.exitCode = 1;
