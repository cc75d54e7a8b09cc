// The pages that need no script: the rules, the odds, the roads and the sheet to print.

import { guideParts } from "./guide-parts.mjs";
import { withPreview } from "./link-previews.mjs";

async function expand(template, parts) {
  const pieces = template.split(/\[\[(.+?)\]\]/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [name, ...words] = piece.split(" ");
    if (!parts[name]) throw new Error(`[[${name}]] is not in scripts/site/guide-parts.mjs.`);
    return parts[name](...words);
  });
  return (await Promise.all(pieces)).join("");
}

export async function addGuide(site, engine) {
  const parts = await guideParts(engine, { ...site.sentencesOf("rules"), ...site.sentencesOf("roads") });
  const frame = site.fill(site.read("web/guide/frame.html"));
  for (const name of ["rules", "odds", "roads", "sheet"]) {
    const body = await expand(site.read(`web/guide/${name}.html`).toString(), parts);
    const link = `<a href="${name}.html"`;
    const page = await expand(frame.replace(link, `${link} aria-current="page"`), {
      name: () => name,
      title: () => /<h1>(.+?)</.exec(body)[1],
      lead: () => /class="lead">(.+?)</.exec(body)[1],
      body: () => body,
    });
    site.add(`${name}.html`, withPreview(page, `${name}.html`));
  }
}
