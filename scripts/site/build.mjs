// Gathers BUILD_FOLDER/site. CMake runs this once the wasm files are linked.

import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { addEmbedding } from "./embedding.mjs";
import { addEngine } from "./engine.mjs";
import { addGuide } from "./guide.mjs";
import { withPreview } from "./link-previews.mjs";
import { addOffline } from "./offline.mjs";
import { addPacked } from "./packed.mjs";
import { Site, root } from "./site.mjs";
import { split } from "./split.mjs";

const [buildFolder, configuration, version, binaryen, restEnglish] = process.argv.slice(2);
const site = new Site({ buildFolder, release: configuration !== "Debug", version });

function addLazyAssets() {
  for (const file of readdirSync(path.join(root, "assets"), { recursive: true }).sort()) {
    const name = `assets/${file.replaceAll(path.sep, "/")}`;
    const inWasm = /^assets\/(text|fonts)\//.test(name);
    if (!inWasm && statSync(path.join(root, name)).isFile()) site.addHashed(name, site.read(name));
  }
}

/** Each translation again, with only the sentences that come before the second part of the program. */
function addFirstWords() {
  const english = [site.files.get(site.hashed["table.wasm"].path), site.read("assets/text/page.txt")].join("\n");
  const keys = new Set(english.match(/^[a-z-]+\.\S+(?= = )/gm));
  for (const name of Object.keys(site.hashed).filter((each) => each.startsWith("assets/languages/"))) {
    const lines = `${site.read(name)}`.split("\n").filter((line) => keys.has(line.split(/[ []/)[0]));
    site.addHashed(name.replace(/txt$/, "first.txt"), lines.join("\n"));
  }
}

function addTable() {
  const file = path.join(buildFolder, "wasm", "table.wasm");
  if (!site.release) return site.addHashed("table.wasm", site.read(file));
  const english = restEnglish.split("|").map((name) => site.read(`assets/text/${name}.txt`));
  for (const part of split(file, binaryen, english.join("\n").replace(/^#.*\n/gm, ""))) site.addHashed(...part);
  addFirstWords();
}

// A file comes after those that it names.
addLazyAssets();
addTable();
site.addHashed("jobs.wasm", site.read(path.join(buildFolder, "wasm", "jobs.wasm")));
site.addHashed("worker.js", await site.bundle("web/worker/main.ts"));
const firstWasm = JSON.stringify(site.hashed["table.wasm"].path);
site.addHashed("early.js", await site.bundle("web/app/early.ts", { define: { FIRST_WASM: firstWasm } }));
site.addHashed("app.js", await site.bundle("web/app/main.ts"));
site.addHashed("app.css", await site.bundle("web/app/app.css", { format: undefined }));
for (const name of readdirSync(path.join(root, "web/icons")).sort())
  site.addHashed(name, site.read(`web/icons/${name}`));
site.add("index.html", withPreview(site.fill(site.read("shell.html")), "index.html"));
await addOffline(site);
site.add("NOTICES.txt", site.read(path.join(buildFolder, "NOTICES.txt")));
addPacked(site);
await addEmbedding(site);
await addGuide(site, await addEngine(site));
site.write();
