import { byId, stage } from "./dom";
import type { TableWasm } from "./wasm";

// Past these, a canvas fails on some devices or the software renderer crawls; the picture is scaled up instead.
const mostPixels = { webgl: 4096 * 4096, software: 2_100_000 };

/**
 * The one canvas in the page. It is a WebGL canvas while a context lasts. A 2D canvas, the still, takes its place when
 * the context is lost, and for good where there is no WebGL. The table's own rasteriser draws the still, since to copy
 * from WebGL is to wait for the graphics card.
 */
export class Display {
  private readonly still = document.createElement("canvas");
  private renderer?: "webgl" | "software";
  private gl: WebGLRenderingContext | null = null;
  private size = "";
  /** The stage's, until it changes: to ask for it at every frame would lay the mirror out again. */
  private box?: DOMRect;

  constructor(
    private readonly table: TableWasm,
    private readonly requestFrame: () => void,
  ) {
    this.still.className = "still";
    this.still.setAttribute("aria-hidden", "true");
    table.onPaint = (picture) => {
      this.stillOfSize(picture)?.putImageData(picture, 0, 0);
    };
    new ResizeObserver(() => {
      this.box = undefined;
      requestFrame();
    }).observe(stage);
    this.watchPixelRatio();
    this.measure();
  }

  draw(withStill = false): void {
    if (!this.renderer || this.gl?.isContextLost()) this.openRenderer();
    this.measure();
    this.table.draw(withStill);
  }

  /** A browser prints a WebGL canvas blank, and draws no frame for a table that is out of view. */
  prepareToPrint(): void {
    this.box = undefined;
    this.draw(true);
    if (!this.still.isConnected) byId("canvas").after(this.still);
  }

  private stillOfSize({ width, height }: { width: number; height: number }): CanvasRenderingContext2D | null {
    if (this.still.width !== width || this.still.height !== height) Object.assign(this.still, { width, height });
    return this.still.getContext("2d", { alpha: false });
  }

  private openRenderer(): void {
    const canvas = document.createElement("canvas");
    show(canvas);
    this.renderer = this.table.openRenderer() ? "webgl" : "software";
    this.gl = this.renderer === "webgl" ? canvas.getContext("webgl") : null;
    this.size = "";
    stage.dataset.renderer = this.renderer;
    if (!this.gl) show(this.still);

    // Taking a new context at once would only rob another table of its own, so wait until a frame is needed.
    canvas.addEventListener("webglcontextlost", () => {
      if (!canvas.isConnected) return;
      if (stage.dataset.state !== "failed") this.table.draw(true);
      show(this.still);
    });
  }

  private measure(): void {
    const box = (this.box ??= stage.getBoundingClientRect());
    const [width, height] = [Math.max(box.width, 1), Math.max(box.height, 1)];
    const affordable = Math.sqrt(mostPixels[this.renderer ?? "webgl"] / (width * height));
    const ratio = Math.min(devicePixelRatio, Math.max(affordable, 1));
    const pixels = { width: Math.max(Math.round(width * ratio), 1), height: Math.max(Math.round(height * ratio), 1) };
    const size = [width, height, ratio].join();
    if (size === this.size) return;
    this.size = size;
    if (this.gl) Object.assign(this.gl.canvas, pixels);
    this.table.resize(width, height, pixels.width, pixels.height);
  }

  private watchPixelRatio(): void {
    const onChange = () => {
      this.watchPixelRatio();
      this.box = undefined;
      this.requestFrame();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
  }
}

function show(canvas: HTMLCanvasElement): void {
  const shown = byId("canvas");
  canvas.id = "canvas";
  canvas.setAttribute("aria-hidden", "true");
  if (shown === canvas) return;
  shown.replaceWith(canvas);
  shown.removeAttribute("id");
}
