import type { BaccaratTableElement, TableState } from "./api";
import { deferred } from "./deferred";
import { openFrame } from "./frame";
import { Link } from "./link";
import { type Method, type Setup, gameAttributes, lookAttributes } from "./protocol";
import { fileOf, inlineText, languageOf, optionsOf, ownStore, siteOf, sourceOf, textOf, wordOf } from "./setup";
import { tr } from "./text";
import { View } from "./view";

// Loading begins a little before the reader gets there.
const loadingMargin = "200px";

// The npm package is also imported where there is no page.
const Base = typeof HTMLElement === "undefined" ? (Object as never) : HTMLElement;

let translations: HTMLScriptElement | undefined;

/** The attributes, promises and events of <baccarat-table>. docs/embedding.md describes them. */
export class BaccaratTable extends Base implements BaccaratTableElement {
  static observedAttributes = [
    ...gameAttributes,
    ...lookAttributes,
    "text",
    "loading",
    "persist",
    "aria-label",
    "lang",
  ];
  /** Of the page that a table's frame shows, unless it has `site`. */
  static frameAddress: () => string;

  // Not #private, which an old browser cannot parse, and so could not be told that it is too old.
  private _view = new View(this, this._changed.bind(this));
  private _visibility = new IntersectionObserver(this._seen.bind(this), { rootMargin: loadingMargin });
  private _ready = deferred();
  private _settled = false;
  private _wanted = false;
  private _changes = 0;
  private _ownStore?: string;
  private _frame?: { life: AbortController; link?: Link; store?: string; game: string; announced?: string };
  private _files?: { asked: string; content: Promise<Partial<Setup>[]> };
  private _authorsWords?: string;
  private _words = "";
  private _edits = new MutationObserver(this._changed.bind(this));

  get ready(): Promise<void> {
    return this._ready.promise;
  }

  async send(command: string): Promise<TableState> {
    return JSON.parse(await this._request("send", command)) as TableState;
  }

  async state(): Promise<TableState> {
    return JSON.parse(await this._request("state")) as TableState;
  }

  record(): Promise<string> {
    return this._request("record");
  }

  async load(text: string): Promise<TableState> {
    return JSON.parse(await this._request("load", text)) as TableState;
  }

  connectedCallback(): void {
    this._visibility.observe(this);
    this._edits.observe(this, { childList: true, characterData: true, subtree: true });
    this._edits.observe(document, { attributeFilter: ["lang"], subtree: true });
    this._changed();
  }

  disconnectedCallback(): void {
    this._visibility.disconnect();
    this._edits.disconnect();
    this._closeFrame();
    this._files = undefined;
    // An element that is only being moved is back by then, and whoever waits for it goes on waiting.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this._wanted = false;
      this._settle(this._removal());
      this._unsettle();
    });
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) this._changed();
  }

  private async _request(name: Method, body: unknown = ""): Promise<string> {
    if (!this.isConnected) throw this._removal();
    this._want();
    await this.ready;
    const link = this._frame?.link;
    if (!link) throw this._removal();
    return link.call({ type: "request", name, body: String(body) });
  }

  private _address(): string {
    return siteOf(this) ?? BaccaratTable.frameAddress();
  }

  private _removal(): Error {
    return new Error(tr(this._words, "removed"));
  }

  private _describe(): void {
    const language = languageOf(this);
    const ours = self.naturalNineWords;
    this._words = [this._authorsWords, ours?.(language)].join("\n");
    this._view.describe(this, this._words);
    if (ours || /^(en|$)/i.test(language)) return;
    // A script, unlike a fetch, needs no CORS header. If it fails, the poster stays in English.
    if (!translations) {
      translations = document.head.appendChild(document.createElement("script"));
      translations.src = new URL("element-words.js", this._address()).href;
    }
    translations.addEventListener("load", this._describe.bind(this));
  }

  private _seen(entries: IntersectionObserverEntry[]): void {
    if (entries.some((entry) => entry.isIntersecting)) this._want();
  }

  private _want(): void {
    if (this._wanted) return;
    this._wanted = true;
    this._changed();
  }

  /** Changes made together are applied together, and only the latest counts. */
  private _changed(): void {
    this._describe();
    this._unsettle();
    const change = ++this._changes;
    const isLatest = () => change === this._changes && this.isConnected;
    const apply = () => {
      if (isLatest()) void this._apply(isLatest);
    };
    // The parser may be part of the way through an inline lesson.
    if (document.readyState === "loading") document.addEventListener("readystatechange", apply, { once: true });
    else queueMicrotask(apply);
  }

  private async _apply(isLatest: () => boolean): Promise<void> {
    const look = this._view.resolveColours(optionsOf(this, lookAttributes));
    const loading = wordOf(this, "loading");
    if (!this._wanted && loading !== "eager") return;

    const options = optionsOf(this, gameAttributes);
    const game = JSON.stringify([options, inlineText(this)]);
    const store =
      this.hasAttribute("persist") || wordOf(this, "mode") === "test"
        ? this.getAttribute("persist") || (this._ownStore ??= ownStore(this))
        : undefined;
    // A frame opens its saved game once, as it loads.
    if (this._frame && (store !== this._frame.store || (store && game !== this._frame.game))) this._closeFrame();
    const asked = game + textOf(this, "messages");
    if (this._files?.asked !== asked)
      this._files = { asked, content: Promise.all([sourceOf(this), fileOf(this, "messages"), fileOf(this, "bets")]) };
    const frame = (this._frame ??= { life: this._openFrame(), store, game });
    const [source, messages, bets] = await this._files.content;
    const setup: Setup = {
      options: [...options, ...look, ["lang", languageOf(this)]],
      ...source,
      ...messages,
      ...bets,
    };
    this._authorsWords = await setup.messages?.text();
    this._describe();
    if (!frame.link || !isLatest()) return;

    if (store) setup.options.push(["persist", store]);
    if (!/^(lazy|eager|)$/.test(loading)) setup.problem = ["loading", "bad_loading", loading];
    let failure;
    try {
      await frame.link.call({ type: "start", setup });
    } catch (error) {
      failure = error as Error;
      frame.announced = undefined;
    }
    if (!isLatest() || frame !== this._frame) return;
    this._view.uncover();
    this._settle(failure);
    if (failure || frame.announced === game) return;
    frame.announced = game;
    this._fire("ready");
  }

  private _openFrame(): AbortController {
    const life = new AbortController();
    const address = this._address();
    const greeted = (port: MessagePort) => {
      const frame = this._frame;
      if (!frame) return;
      frame.link?.close(this._removal());
      frame.announced = undefined;
      frame.link = new Link(port, { event: this._fire.bind(this), failed: this._fail.bind(this) });
      this._changed();
    };
    const silent = () => {
      const cause = tr(this._words, "no_frame", address);
      // The next change tries again.
      this._closeFrame();
      this._fail(cause);
      this._view.cover(cause);
    };
    this._view.hold(openFrame(address, life.signal, greeted, silent));
    return life;
  }

  private _closeFrame(): void {
    this._frame?.life.abort();
    this._frame?.link?.close(this._removal());
    this._frame = undefined;
    this._view.hold();
  }

  private _fail(message: string): void {
    const error = new Error(message);
    this._frame?.link?.close(error);
    this._view.uncover();
    this._unsettle();
    this._settle(error);
    this._fire("error", { message });
  }

  private _settle(failure?: Error): void {
    this._settled = true;
    if (failure) this._ready.reject(failure);
    else this._ready.resolve();
  }

  private _unsettle(): void {
    if (this._settled) this._ready = deferred();
    this._settled = false;
  }

  private _fire(name: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(`baccarat-${name}`, { detail, bubbles: true, composed: true }));
  }
}
