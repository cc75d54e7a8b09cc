// The element and the pages for authors. None of it is hashed, so none of it is cached for offline play.

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { withPreview } from "./link-previews.mjs";
import { addTwins } from "./packed.mjs";
import { scormFiles } from "./scorm.mjs";
import { root } from "./site.mjs";

async function elementSettings(site) {
  const linesIn = (file) => `${site.read(file)}`.match(/^element\..*/gm).join("\n");
  const translations = readdirSync(path.join(root, "assets/languages")).map((name) => [
    path.parse(name).name,
    linesIn(`assets/languages/${name}`),
  ]);
  const style = await site.bundle("web/embed/element.css", { format: undefined, minify: true });
  return {
    minify: true,
    // A browser too old to parse this shows the figure that the author wrote inside the tag.
    target: "es2020",
    // Besides private members, those that never leave embed.js.
    mangleProps:
      /^_|^(life|link|store|game|announced|asked|content|hold|(un)?cover|describe|resolveColours|frameAddress|promise|event|failed)$/,
    // The host page may be in any encoding, and a classic script is read in the page's.
    charset: "ascii",
    // The semicolon keeps our "use strict" from ruling the scripts that a cache joins to this one.
    banner: { js: `/*! Natural Nine ${site.version}, MIT licence */;` },
    define: {
      ELEMENT_TEXT: JSON.stringify(linesIn("assets/text/page.txt")),
      ELEMENT_TRANSLATIONS: JSON.stringify(Object.fromEntries(translations)),
      ELEMENT_STYLE: JSON.stringify(style),
      "import.meta.url": "import.meta.url",
    },
  };
}

/** Writes BUILD_FOLDER/npm: what the npm package has besides the site. */
async function writePackageEntries(site, settings) {
  const asModule = { format: "esm", minify: false, mangleProps: undefined };
  const entries = {
    "index.mjs": await site.bundle("web/embed/package.ts", { ...settings, ...asModule }),
    "server.mjs": await site.bundle("web/embed/package-on-server.ts", { format: "esm" }),
    "index.d.mts": site.read("web/embed/api.d.ts"),
    "react.mjs": 'import "natural-nine";\n',
    "react.d.mts": `${site.read("web/embed/react.d.ts")}`.replace('"./api"', '"./index.mjs"'),
  };
  const folder = path.join(site.buildFolder, "npm");
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(entries)) writeFileSync(path.join(folder, name), content);
}

async function addPages(site) {
  const settings = {
    loader: { ".bacc": "text", ".html": "text" },
    define: { SCORM_FILES: JSON.stringify(scormFiles(site)) },
  };
  const entries = readdirSync(path.join(root, "web/pages"), { withFileTypes: true });
  for (const { name } of entries.filter((entry) => entry.isFile())) {
    const file = `web/pages/${name}`;
    if (name.endsWith(".html")) site.add(name, withPreview(site.fill(site.read(file)), name));
    else if (name.endsWith(".ts")) site.add(`pages/${name.replace(/ts$/, "js")}`, await site.bundle(file, settings));
    else site.add(`pages/${name}`, site.read(file));
  }
  // Without the byte-order mark, a host that names no character set would have it misread.
  site.add("lesson-format.txt", `\ufeff${site.read("docs/lessons.md")}`);
  for (const font of ["Inter-Regular.ttf", "Inter-SemiBold.ttf"]) {
    site.add(`pages/${font}`, site.read(`assets/fonts/${font}`));
  }
}

export async function addEmbedding(site) {
  const settings = await elementSettings(site);
  site.add("embed.js", await site.bundle("web/embed/main.ts", settings));
  site.add("element-words.js", await site.bundle("web/embed/translations.ts", settings));
  await writePackageEntries(site, settings);
  await addPages(site);
  // For a builder on disk.
  addTwins(
    site,
    scormFiles(site).filter((file) => !site.files.has(`packed/${file}.js`)),
  );
}
