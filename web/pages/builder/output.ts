// The box of text to copy, and the advice under it.

import type { Fault } from "../../embed/api";
import { find, picked } from "../shared/find";
import type { Choice } from "./choice";
import { preview } from "./preview";
import { elementSnippet, iframeSnippet, jsxSnippet, linkSnippet, shortcodeSnippet } from "./snippets";

export const copyButton = find("#copy", HTMLElement);
const snippet = find("#snippet", HTMLElement);
const advice = find("#advice", HTMLElement);
const withFigure = find('[name="with-figure"]', HTMLInputElement);

const site = new URL(".", location.href);
const onDisk = site.protocol === "file:";
// An address on this disk would not survive publishing, and the folder's own name does.
const folder = onDisk ? site.pathname.split("/").slice(-2).join("/") : site.href;
const localAdvice = "This address works on your computer only: to publish, copy the game’s folder to your site.";

interface Output {
  text: string;
  button: string;
  advice: (string | false)[];
}

function outputFor(choice: Choice, figure?: string): Output {
  const kind = picked("kind");
  if (kind === "shortcode") {
    const about =
      "For a WordPress site with the Natural Nine plugin. Paste it into a post, or add the Baccarat block there.";
    return { text: shortcodeSnippet(choice), button: "Copy the shortcode", advice: [about] };
  }
  if (kind === "jsx") {
    const about =
      'For React and MDX, with the natural-nine package. In Next, import it in a file that has "use client".';
    return { text: jsxSnippet(choice, figure), button: "Copy the JSX", advice: [about] };
  }
  const isLocal = ["localhost", "127.0.0.1"].includes(site.hostname);
  const link = kind === "link" && linkSnippet(site.href, choice);
  if (link) {
    const about = "It opens the table on a page of its own.";
    return { text: link, button: "Copy the link", advice: [about, (onDisk || isLocal) && localAdvice] };
  }
  const button = "Copy the HTML";
  const whereFrom = onDisk ? "Keep the game’s folder beside your page." : isLocal && localAdvice;
  const iframe = kind === "iframe" && iframeSnippet(folder, choice, preview.offsetHeight);
  if (iframe) {
    const about = "For sites that strip scripts. It has a fixed height and sends no events.";
    return { text: iframe, button, advice: [about, whereFrom] };
  }
  return {
    text: elementSnippet(folder, choice, figure),
    button,
    advice: [
      kind === "element"
        ? "One script line serves all the tables on a page."
        : "An address cannot hold your own lesson, a hand history or a very long record, so this is the tag.",
      choice.attributes.has("src") &&
        "Your page fetches the file, so it must come from your own site or one that sends CORS headers.",
      whereFrom,
    ],
  };
}

export function showOutput(choice: Choice, figure?: string): void {
  const output = outputFor(choice, withFigure.checked ? figure : undefined);
  find("#figure-choice", HTMLElement).hidden = !["element", "jsx"].includes(picked("kind"));
  snippet.textContent = output.text;
  copyButton.textContent = output.button;
  advice.textContent = output.advice.filter(Boolean).join(" ");
}

export async function copyOutput({ attributes }: Choice, fault?: Fault): Promise<void> {
  // The author's own page may reach a file that this one cannot.
  const isOutOfReach = fault?.attribute === "src" && attributes.has("src");
  if (fault && !isOutOfReach) {
    advice.textContent = `Nothing was copied, because the table would not work. ${fault.message}`;
    return;
  }
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    advice.textContent = isOutOfReach
      ? "It is on the clipboard, but the preview could not use that file. Try it on your own page."
      : "Copied.";
  } catch {
    getSelection()?.selectAllChildren(snippet);
    advice.textContent = "The clipboard is not available here. The text is selected, ready for you to copy.";
  }
}
