// Usage: node scripts/checks/catalogue.mjs WASM_FILE...
// Each wasm file carries only part of the catalogue. Fails if one holds a key without its sentence.

import { existsSync, readFileSync, readdirSync } from "node:fs";

const keys = readdirSync("assets/text").flatMap((file) =>
  [...readFileSync(`assets/text/${file}`, "utf8").matchAll(/^(\S+) =/gm)].map(([, key]) => ({ file, key })),
);

for (const program of process.argv.slice(2)) {
  // scripts/site/split.mjs leaves the second part beside its program, with the English that it brings.
  const bytes = Buffer.concat([program, `${program}.rest.wasm`].filter(existsSync).map((file) => readFileSync(file)));
  for (const { file, key } of keys) {
    if (!bytes.includes(`${key}\0`) || bytes.includes(`${key} =`)) continue;
    console.error(`${program} uses ${key}, but cmake/Web.cmake leaves out assets/text/${file}`);
    process.exitCode = 1;
  }
}
