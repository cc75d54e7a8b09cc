// Reads a table's setup off its element. The game judges the values.

import { fetchNamed } from "./named-file";
import type { Setup } from "./protocol";

export function textOf(element: Element, attribute: string): string {
  return (element.getAttribute(attribute) ?? "").trim();
}

export function wordOf(element: Element, attribute: string): string {
  return textOf(element, attribute).toLowerCase();
}

export function optionsOf(element: Element, attributes: string[]): Setup["options"] {
  return attributes.flatMap((name) => {
    const value = element.getAttribute(name);
    return value === null ? [] : [[name, value]];
  });
}

/** What readers without scripts and printers get in place of the table. */
export const isFigure = (node: Node) => node.nodeName === "FIGURE";

function bareText(element: Element): string {
  const nodes = [...element.childNodes].filter((node) => !isFigure(node) && !(node instanceof Comment));
  return nodes.reduce((text, node) => (text.trim() && text) + (node.textContent ?? ""), "");
}

/** A lesson or record in `text` or inside the element, without the page's indentation. Line 1 is the one after the tag. */
export function inlineText(element: Element): string {
  // Bare text beside an attribute that names the content is a fallback for browsers without scripts.
  const takesBareText = /^(lesson|replay)$/.test(wordOf(element, "mode")) && !element.hasAttribute("lesson");
  const script = element.querySelector("script:not(:scope figure *)");
  const written = element.getAttribute("text") ?? script?.textContent ?? (takesBareText ? bareText(element) : "");
  const text = written.replace(/^[ \t]*\n/, "").replace(/\n *$/, "\n");
  const [indent = ""] = /^[ \t]*(?=\S)/m.exec(text) ?? [];
  return text.trim() && text.replace(new RegExp(`^${indent}`, "gm"), "");
}

/** The page fetches `src` itself, so that a file beside it needs no CORS header wherever the game is served from. */
export function sourceOf(element: Element): Promise<Partial<Setup>> | Partial<Setup> {
  const address = textOf(element, "src");
  if (address) return /^(lesson|replay)$/.test(wordOf(element, "mode")) ? fetchNamed("src", address) : {};
  const text = inlineText(element);
  return text ? { source: new Blob([text]) } : {};
}

export function fileOf(element: Element, attribute: "messages" | "bets"): Promise<Partial<Setup>> | Partial<Setup> {
  const address = textOf(element, attribute);
  return address ? fetchNamed(attribute, address) : {};
}

/** The game's page in the folder that `site` names. An address of another kind could run as a script. */
export function siteOf(element: Element): string | undefined {
  const folder = textOf(element, "site");
  const link = Object.assign(document.createElement("a"), { href: folder.replace(/\/?$/, "/index.html") });
  return folder && /^(https?|file):$/.test(link.protocol) ? link.href : undefined;
}

export function languageOf(element: Element): string {
  return (element.closest<HTMLElement>("[lang]") ?? document.documentElement).lang;
}

/** The store of a table whose `persist` has no value: its page, and its id or else its place among the tables. */
export function ownStore(element: Element): string {
  const tables = [...(element.getRootNode() as ParentNode).querySelectorAll(element.localName)];
  return `${location.host}${location.pathname}#${element.id || tables.indexOf(element)}`;
}

/**
 * Resolves a colour as the page's own style would, with var() and currentColor. The probe stays in `parent`, and its
 * transition ends whenever the page changes that colour.
 */
export function resolveColour(value: string, parent: Element): string {
  const probe = parent.appendChild(document.createElement("i"));
  probe.style.backgroundColor = value;
  const colour = getComputedStyle(probe).backgroundColor;
  // What is no colour computes as transparent. The game then names it as it was written.
  return colour === "rgba(0, 0, 0, 0)" ? value : colour;
}
