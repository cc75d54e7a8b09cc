// What a chat or a social site shows for a link to one of our pages.

// Each is web/pages/card-NAME.png: `baccarat figure NAME --theme dark`, drawn at 1200 by 630.
const pictures = {
  hand: "Two baccarat hands on the felt. Banker wins, 7 over 5.",
  chart: "The chart of when Banker draws a third card",
  roads: "The five roads of a baccarat shoe",
};
const pictureOfPage = { "rules.html": "chart", "sheet.html": "chart", "roads.html": "roads" };

/** The picture's address is relative, since only a publisher knows the rest: see docs/publishing.md. */
export function withPreview(html, name) {
  const [line, description] = /^ *<meta name="description" content="(.*)">\n/m.exec(html);
  const picture = pictureOfPage[name] ?? "hand";
  const properties = {
    type: "website",
    title: /<title>(.*)<\/title>/.exec(html)[1],
    description,
    image: `pages/card-${picture}.png`,
    "image:width": 1200,
    "image:height": 630,
    "image:alt": pictures[picture],
  };
  const tags = Object.entries(properties).map(([key, value]) => `    <meta property="og:${key}" content="${value}">\n`);
  return html.replace(
    line,
    () => `${line}${tags.join("")}    <meta name="twitter:card" content="summary_large_image">\n`,
  );
}
