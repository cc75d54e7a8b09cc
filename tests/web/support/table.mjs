import { readFile } from "node:fs/promises";
import path from "node:path";
import { screenshotFolder } from "./paths.mjs";

/** A string matches the start of a name. */
function namePattern(name) {
  return name instanceof RegExp ? name : new RegExp(`^${name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}`);
}

/** A table in a Playwright page, or in one of its frames, as a player meets it. */
export class Table {
  constructor(page, { frame = page.mainFrame(), touch = false, errors = [], partial = false } = {}) {
    Object.assign(this, { page, frame, touch, errors, partial });
  }

  /** Waits until the table has loaded, all of it unless it is to stay `partial`, and has nothing more to draw. */
  async idle() {
    const settled = (mayBePartial) => {
      const { state, partial } = document.getElementById("stage")?.dataset ?? {};
      return state === "failed" || (state === "idle" && (mayBePartial || partial === undefined));
    };
    await this.frame.waitForFunction(settled, this.partial);
    const failure = await this.frame.evaluate(
      () => document.querySelector('[data-state="failed"] #curtain-text')?.textContent,
    );
    if (failure) throw new Error(failure);
  }

  button(name) {
    return this.frame.getByRole("button", { name: namePattern(name) }).first();
  }

  /** Whether a button of that name exists and is enabled. */
  async offers(name) {
    return (await this.frame.getByRole("button", { name: namePattern(name), disabled: false }).count()) > 0;
  }

  /** The middle of a button in the page's coordinates, scrolled into view. */
  async pointOf(name) {
    const button = this.button(name);
    // Finding it again is slow, and only a frame or a zoomed page has other coordinates.
    const ownBox = await button.evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      return window === window.top && window.visualViewport.scale === 1 && element.getBoundingClientRect().toJSON();
    });
    const { x, y, width, height } = ownBox || (await button.boundingBox());
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** A real click, or a real tap on a touch device. */
  async press(name, { wait = true } = {}) {
    const { x, y } = await this.pointOf(name);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    if (wait) await this.idle();
  }

  async key(key) {
    await this.page.keyboard.press(key);
    await this.idle();
  }

  /** Presses a button that saves a file, and gives `{ name, text }`. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  }

  /** The name of every node, one to a line, in reading order. */
  text() {
    return this.frame.evaluate(() =>
      [...document.querySelectorAll("#mirror [data-node]")]
        .map((node) => node.getAttribute("aria-label") ?? (node.children.length ? "" : node.textContent))
        .join("\n"),
    );
  }

  /** The live region's latest sentences, one to a line. */
  spoken() {
    return this.frame.evaluate(() =>
      [...document.querySelectorAll("#live p")].map((sentence) => sentence.textContent.trim()).join("\n"),
    );
  }

  async reload() {
    await this.page.reload();
    await this.idle();
  }

  /** Saves build/screenshots/NAME.png and gives its path. */
  async screenshot(name) {
    const file = path.join(screenshotFolder, `${name}.png`);
    await this.page.screenshot({ path: file });
    return file;
  }
}
