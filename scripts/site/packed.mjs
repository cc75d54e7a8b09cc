// The site for pages that may not fetch. web/app/features/packed.ts reads it.

import { gzipSync } from "node:zlib";

function inline(tag, code) {
  // Either of these would change where the HTML parser ends the element.
  if (new RegExp(`</${tag}|<!--`, "i").test(code)) throw new Error(`This ${tag} cannot be written inline.`);
  return `<${tag}>${code}</${tag}>`;
}

function replaceOnce(html, pattern, replacement) {
  if (!pattern.test(html)) throw new Error(`shell.html has nothing like ${pattern}.`);
  return html.replace(pattern, () => replacement);
}

function singleFile(site, scripts) {
  const content = (name) => site.files.get(site.hashed[name].path);
  const icon = `data:image/svg+xml;base64,${content("icon.svg").toString("base64")}`;
  const notices = site.files.get("NOTICES.txt").toString().replaceAll("<", "&lt;");
  const ending = [
    `<template id="notices">\n${notices}</template>`,
    inline("script", scripts.join("")),
    inline("script", content("app.js")),
    "</body>",
  ];
  let html = site.files.get("index.html").toString();
  html = replaceOnce(html, /<link rel="icon".*?>/, `<link rel="icon" href="${icon}">`);
  html = replaceOnce(html, /<link rel="stylesheet".*?>/, inline("style", content("app.css")));
  html = replaceOnce(html, / *<p id="read-instead">.*\n/, "");
  html = html.replace(/ *<(link rel="(apple-touch-icon|preload)"|script defer|meta \w+="(og|twitter):).*\n/g, "");
  return replaceOnce(html, /<\/body>/, ending.join("\n"));
}

/** Adds a script that holds each of these files, and gives those scripts. */
export function addTwins(site, paths) {
  return paths.map((path) => {
    const packed = gzipSync(site.files.get(path), { level: site.release ? 9 : 1 }).toString("base64");
    const script = `(self.naturalNinePacked??={})[${JSON.stringify(path)}]="${packed}";\n`;
    site.add(`packed/${path}.js`, script);
    return script;
  });
}

/** Adds a twin of each file that the game fetches, and natural-nine.html. Call it after the notices. */
export function addPacked(site) {
  const fetched = Object.keys(site.hashed).filter((name) => /^assets\/|\.wasm$|^worker\.js$/.test(name));
  const paths = fetched.map((name) => site.hashed[name].path);
  site.add("natural-nine.html", singleFile(site, addTwins(site, paths)));
}
