// A choice as a post holds it. WordPress filters each string of an Author's block as HTML, so each is escaped.

import type { Choice } from "../builder/choice";
import { escaped, withoutBrackets } from "../builder/snippets";

/** The attributes of wordpress/block.json. */
export interface Stored {
  choices: Record<string, unknown>;
  text?: string;
}

const encoded = (text: string) => withoutBrackets(escaped(text)).replaceAll(">", "&gt;");

function decoded(html: string): string {
  // A textarea drops a line end that comes first.
  return new DOMParser().parseFromString(`<textarea>\n${html}`, "text/html").body.textContent;
}

export function stored({ attributes, inline }: Choice): Stored {
  const choices = Object.fromEntries([...attributes].map(([name, value]) => [name, encoded(value)]));
  return { choices, text: inline && encoded(inline) };
}

export function choiceIn({ choices, text }: Stored): Choice {
  const attributes = new Map(Object.entries(choices).map(([name, value]) => [name, decoded(String(value))]));
  return { attributes, inline: text && decoded(text) };
}
