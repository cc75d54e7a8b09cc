import type { BaccaratTableElement, TableState } from "./api";
import { deferred } from "./deferred";
import { openFrame } from "./frame";
import { Link } from "./link";
import type { Method, Setup } from "./protocol";
import { gameAttributes, inlineText, lookAttributes, optionsOf, ownStore, sourceOf, wordOf } from "./setup";
import { tr } from "./text";
import { View } from "./view";

// Loading begins a little before the reader gets there.
const loadingMargin = "200px";

/** The attributes, promises and events of <baccarat-table>. docs/embedding.md describes them. */
export class BaccaratTable extends HTMLElement implements BaccaratTableElement {
  static observedAttributes = [...gameAttributes, ...lookAttributes, "loading", "persist", "aria-label"];
  /** Of the page that each table's frame shows. */
  static frameAddress: () => string;

  #view = new View(this, this.#changed.bind(this));
  #visibility = new IntersectionObserver(this.#seen.bind(this), { rootMargin: loadingMargin });
  #ready = deferred();
  #settled = false;
  #wanted = false;
  #changes = 0;
  #ownStore?: string;
  #frame?: { life: AbortController; link?: Link; store?: string; game: string; announced?: string };
  #source?: { game: string; content: ReturnType<typeof sourceOf> };

  constructor() {
    super();
    new MutationObserver(this.#changed.bind(this)).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  async send(command: string): Promise<TableState> {
    return JSON.parse(await this.#request("send", command)) as TableState;
  }

  async state(): Promise<TableState> {
    return JSON.parse(await this.#request("state")) as TableState;
  }

  record(): Promise<string> {
    return this.#request("record");
  }

  async load(text: string): Promise<TableState> {
    return JSON.parse(await this.#request("load", text)) as TableState;
  }

  connectedCallback(): void {
    this.#visibility.observe(this);
    this.#changed();
  }

  disconnectedCallback(): void {
    this.#visibility.disconnect();
    this.#closeFrame();
    this.#source = undefined;
    // An element that is only being moved is back by then, and whoever waits for it goes on waiting.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#wanted = false;
      this.#settle(new Error(tr("removed")));
      this.#unsettle();
    });
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#changed();
  }

  async #request(name: Method, body: unknown = ""): Promise<string> {
    if (!this.isConnected) throw new Error(tr("removed"));
    this.#want();
    await this.ready;
    const link = this.#frame?.link;
    if (!link) throw new Error(tr("removed"));
    return link.call({ type: "request", name, body: String(body) });
  }

  #seen(entries: IntersectionObserverEntry[]): void {
    if (entries.some((entry) => entry.isIntersecting)) this.#want();
  }

  #want(): void {
    if (this.#wanted) return;
    this.#wanted = true;
    this.#changed();
  }

  /** Changes made together are applied together, and only the latest counts. */
  #changed(): void {
    this.#view.describe(wordOf(this, "mode"), this.getAttribute("aria-label"));
    this.#unsettle();
    const change = ++this.#changes;
    const isLatest = () => change === this.#changes && this.isConnected;
    const apply = () => {
      if (isLatest()) void this.#apply(isLatest);
    };
    // The parser may be part of the way through an inline lesson.
    if (document.readyState === "loading") document.addEventListener("readystatechange", apply, { once: true });
    else queueMicrotask(apply);
  }

  async #apply(isLatest: () => boolean): Promise<void> {
    const look = this.#view.resolveColours(optionsOf(this, lookAttributes));
    const loading = wordOf(this, "loading");
    if (!this.#wanted && loading !== "eager") return;

    const options = optionsOf(this, gameAttributes);
    const game = JSON.stringify([options, inlineText(this)]);
    const store = this.hasAttribute("persist")
      ? this.getAttribute("persist") || (this.#ownStore ??= ownStore(this))
      : undefined;
    // A frame opens its saved game once, as it loads.
    if (this.#frame && (store !== this.#frame.store || (store && game !== this.#frame.game))) this.#closeFrame();
    if (this.#source?.game !== game) this.#source = { game, content: sourceOf(this) };
    const frame = (this.#frame ??= { life: this.#openFrame(), store, game });
    const setup: Setup = { options: [...options, ...look], ...(await this.#source.content) };
    if (!frame.link || !isLatest()) return;

    if (store) setup.options.push(["persist", store]);
    if (!/^(lazy|eager|)$/.test(loading)) setup.fault = ["loading", tr("bad_loading", loading)];
    let failure;
    try {
      await frame.link.call({ type: "start", setup });
    } catch (error) {
      failure = error as Error;
      frame.announced = undefined;
    }
    if (!isLatest() || frame !== this.#frame) return;
    this.#view.uncover();
    this.#settle(failure);
    if (failure || frame.announced === game) return;
    frame.announced = game;
    this.#fire("ready");
  }

  #openFrame(): AbortController {
    const life = new AbortController();
    const address = BaccaratTable.frameAddress();
    const greeted = (port: MessagePort) => {
      const frame = this.#frame;
      if (!frame) return;
      frame.link?.close(new Error(tr("removed")));
      frame.announced = undefined;
      frame.link = new Link(port, { event: this.#fire.bind(this), failed: this.#fail.bind(this) });
      this.#changed();
    };
    const silent = () => {
      const cause = tr("no_frame", address);
      // The next change tries again.
      this.#closeFrame();
      this.#fail(cause);
      this.#view.cover(cause);
    };
    this.#view.hold(openFrame(address, life.signal, greeted, silent));
    return life;
  }

  #closeFrame(): void {
    this.#frame?.life.abort();
    this.#frame?.link?.close(new Error(tr("removed")));
    this.#frame = undefined;
    this.#view.hold();
  }

  #fail(message: string): void {
    const error = new Error(message);
    this.#frame?.link?.close(error);
    this.#view.uncover();
    this.#unsettle();
    this.#settle(error);
    this.#fire("error", { message });
  }

  #settle(failure?: Error): void {
    this.#settled = true;
    if (failure) this.#ready.reject(failure);
    else this.#ready.resolve();
  }

  #unsettle(): void {
    if (this.#settled) this.#ready = deferred();
    this.#settled = false;
  }

  #fire(name: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(`baccarat-${name}`, { detail, bubbles: true, composed: true }));
  }
}
