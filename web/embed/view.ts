import { type Setup, colourAttributes } from "./protocol";
import { isFigure, resolveColour, wordOf } from "./setup";
import { tr } from "./text";

/** element.css, from scripts/site/embedding.mjs. */
declare const ELEMENT_STYLE: string;

let sheet: CSSStyleSheet | undefined;

// A constructed sheet, unlike a <style>, needs no allowance in the page's Content-Security-Policy. Safari has them
// from 16.4.
function addStyle(root: ShadowRoot, textContent: string): void {
  try {
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(textContent);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  } catch {
    root.append(Object.assign(document.createElement("style"), { textContent }));
  }
}

function box(className: string, ...children: Node[]): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...children);
  return element;
}

/**
 * The element's shadow tree: its reserved space, its frame, and the poster that covers the frame while it loads. On
 * paper the author's figure takes the place of them all.
 */
export class View {
  private readonly _probes = box("");
  private readonly _space = box("space", this._probes);
  private readonly _caption = box("caption");
  private readonly _onPaper = box("on-paper");
  private readonly _poster = box("poster", box("cards"), this._caption, this._onPaper);
  private _frame?: HTMLIFrameElement;
  private _title = "";

  constructor(element: HTMLElement, recoloured: () => void) {
    const root = element.attachShadow({ mode: "open" });
    addStyle(root, ELEMENT_STYLE);
    root.append(this._space, document.createElement("slot"));
    this._probes.ontransitionend = recoloured;
    this.cover();
  }

  describe(element: Element, words: string): void {
    const mode = wordOf(element, "mode");
    const known = /^(hand|lesson|drill|odds|replay|roads|chart|score|test|tournament)$/.test(mode) ? mode : "play";
    this._space.className = `space ${known}${element.matches("[bet],[road]") ? " of-one" : ""}${[...element.children].some(isFigure) ? " has-figure" : ""}`;
    this._caption.textContent = this._title = element.getAttribute("aria-label") ?? tr(words, known);
    const shown = element.getAttribute(known === "hand" ? "cards" : "results");
    this._onPaper.textContent = `${shown ?? ""}\n${tr(words, "on_paper", location.host + location.pathname)}`.trim();
    if (this._frame) this._frame.title = this._title;
  }

  /** Gives the options with their colours as the page computes them. */
  resolveColours(options: Setup["options"]): Setup["options"] {
    this._probes.textContent = "";
    this._poster.style.cssText = "";
    return options.map(([name, value]) => {
      if (!colourAttributes.includes(name)) return [name, value];
      const colour = resolveColour(value, this._probes);
      if (CSS.supports("color", colour)) this._poster.style.setProperty(`--poster-${name}`, colour);
      return [name, colour];
    });
  }

  /** Puts a frame, or none, under the poster. */
  hold(frame?: HTMLIFrameElement): void {
    this._frame?.remove();
    this._frame = frame;
    this.cover();
    if (frame) this._poster.before(Object.assign(frame, { title: this._title }));
  }

  cover(caption = this._title): void {
    this._caption.textContent = caption;
    this._space.append(this._poster);
  }

  uncover(): void {
    this._poster.remove();
  }
}
