// The HTML that the builder hands to an author.

export interface Choice {
  attributes: [name: string, value: string][];
  /** The author's own, to be written inline. */
  lesson?: string;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

function indented(text: string): string {
  return text.trim().replace(/^(?=.)/gm, "  ");
}

function inlineLesson(lesson: string): string {
  // A script element has no way to escape these, and bare text has.
  if (/<\/script|<!--/i.test(lesson)) return indented(escaped(lesson));
  return indented(`<script type="text/plain">\n${indented(lesson)}\n</script>`);
}

export function elementSnippet(folder: string, { attributes, lesson }: Choice): string {
  const written = attributes
    .map(([name, value]) => {
      // Our example lies in the game's folder, and the element reads `src` from the author's page.
      const address = name === "src" && value.startsWith("pages/") ? folder + value : value;
      return value ? ` ${name}="${escaped(address)}"` : ` ${name}`;
    })
    .join("");
  const content = lesson === undefined ? "" : `\n${inlineLesson(lesson)}\n`;
  const script = `<script defer src="${escaped(folder)}embed.js"></script>`;
  return `${script}\n<baccarat-table${written}>${content}</baccarat-table>`;
}

export function iframeSnippet(folder: string, { attributes }: Choice, height: number): string {
  const address = `${folder}index.html?${new URLSearchParams(attributes).toString()}`;
  const size = `width="100%" height="${height}" style="border: 0"`;
  // A frame from another origin is otherwise told only the site that it is on, and its store is named after its page.
  const referrer = attributes.some(([name]) => name === "persist")
    ? ' referrerpolicy="no-referrer-when-downgrade"'
    : "";
  return `<iframe src="${escaped(address)}"\n  title="Baccarat table" ${size} loading="lazy"${referrer}></iframe>`;
}
