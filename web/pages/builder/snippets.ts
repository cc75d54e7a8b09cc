// The text that the builder hands to an author.

import type { Choice } from "./choice";
import { replayFragment } from "./replay-link";

export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/** Blank lines at the start stay, so that a line has the number that it had in the builder. */
function indented(text: string): string {
  return text.trimEnd().replace(/^(?=.)/gm, "  ");
}

function inlineText(text: string): string {
  // A script element has no way to escape these, and bare text has.
  if (/<\/script|<!--/i.test(text)) return indented(escaped(text));
  return indented(`<script type="text/plain">\n${indented(text)}\n</script>`);
}

function written({ attributes }: Choice): string {
  return [...attributes].map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`)).join("");
}

/** `figure` is HTML. */
export function elementSnippet(folder: string, choice: Choice, figure?: string): string {
  const inside = choice.inline === undefined ? figure : inlineText(choice.inline);
  const script = `<script defer src="${escaped(folder)}embed.js"></script>`;
  return `${script}\n<baccarat-table${written(choice)}>${inside ? `\n${inside}\n` : ""}</baccarat-table>`;
}

/** For React and MDX, which read braces inside a tag as code, and a figure's HTML as JSX. */
export function jsxSnippet({ attributes, inline }: Choice, figure?: string): string {
  const literal = (text: string) => `\`\n${indented(text).replace(/[\\`]|\$(?=\{)/g, "\\$&")}\n\``;
  const props = [...attributes].map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
  const opening = `import "natural-nine/react";\n\n<baccarat-table${props}`;
  if (inline !== undefined) return `${opening} text={${literal(inline)}} />`;
  if (figure === undefined) return `${opening} />`;
  const html = literal(figure.replace(/^<figure>\n|<\/figure>$/g, ""));
  return `${opening}>\n  <figure dangerouslySetInnerHTML={{ __html: ${html} }} />\n</baccarat-table>`;
}

/** WordPress reads brackets as shortcodes, and backslashes as escapes. */
export function withoutBrackets(html: string): string {
  return html.replace(/[[\]\\]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function shortcodeSnippet(choice: Choice): string {
  const opening = `[baccarat${withoutBrackets(written(choice))}]`;
  if (choice.inline === undefined) return opening;
  return `${opening}\n${withoutBrackets(escaped(choice.inline.trimEnd()))}\n[/baccarat]`;
}

/** Nothing if the choice has text that an address cannot hold. */
export function linkSnippet(folder: string, { attributes, inline }: Choice): string | undefined {
  const fragment = inline === undefined ? "" : replayFragment(inline);
  if (fragment === undefined) return undefined;
  return `${folder}index.html?${new URLSearchParams([...attributes]).toString()}${fragment}`;
}

export function iframeSnippet(folder: string, choice: Choice, height: number): string | undefined {
  const address = linkSnippet(folder, choice);
  if (address === undefined) return undefined;
  const size = `width="100%" height="${height}" style="border: 0"`;
  // A frame from another origin is otherwise told only the site that it is on, and its store is named after its page.
  const referrer = choice.attributes.has("persist") ? ' referrerpolicy="no-referrer-when-downgrade"' : "";
  return `<iframe src="${escaped(address)}"\n  title="Baccarat table" ${size} loading="lazy"${referrer}></iframe>`;
}
