// The JavaScript side of src/platform/web/browser_shaper.cpp: the system's fonts, on a 2D canvas.

import { type Heap, toBytes } from "./emscripten";

// A byte-order mark counts in the offsets like any other character.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The language chooses among the forms of Chinese characters, and only a canvas in the page is sure to heed it. */
function makePen(holder: HTMLElement, language: string): CanvasRenderingContext2D | null {
  const canvas = Object.assign(document.createElement("canvas"), { lang: language });
  (holder.shadowRoot ?? holder.attachShadow({ mode: "open" })).replaceChildren(canvas);
  document.body.append(holder);
  return canvas.getContext("2d", { willReadFrequently: true });
}

function wordStarts(text: string): number[] {
  if (!("Segmenter" in Intl)) return [];
  let offset = 0;
  return Array.from(new Intl.Segmenter("th", { granularity: "word" }).segment(text), ({ segment }) => {
    const start = offset;
    offset += toBytes(segment).length;
    return start;
  });
}

export function shaperImports(heap: () => Heap): object {
  const holder = Object.assign(document.createElement("div"), { hidden: true });
  let language = "";
  let font = "";
  let pen: CanvasRenderingContext2D | null = null;
  const textAt = (pointer: number, size: number) => decoder.decode(heap().HEAPU8.subarray(pointer, pointer + size));

  function penFor(fontSize: number, bold: number, width = 0, height = 0): CanvasRenderingContext2D | null {
    pen ??= makePen(holder, language || document.documentElement.lang);
    if (!pen) return null;
    const { canvas } = pen;
    if (canvas.width < width || canvas.height < height) {
      Object.assign(canvas, { width: Math.max(canvas.width, width), height: Math.max(canvas.height, height) });
      font = "";
    }
    // To set a font, even the same one, makes the browser bring the page's styles up to date.
    const wanted = `${bold ? "600" : "400"} ${String(fontSize)}px sans-serif`;
    if (font !== wanted) Object.assign(pen, { font: (font = wanted), fillStyle: "#fff" });
    return pen;
  }

  return {
    language(tag: number, size: number) {
      language = textAt(tag, size);
      pen = null;
      font = "";
    },

    advance: (text: number, size: number, fontSize: number, bold: number) =>
      penFor(fontSize, bold)?.measureText(textAt(text, size)).width ?? 0,

    draw(
      text: number,
      size: number,
      fontSize: number,
      bold: number,
      ...mask: [number, number, number, number, number]
    ) {
      const [coverage, width, height, x, y] = mask;
      const context = penFor(fontSize, bold, width, height);
      if (!context) return;
      context.clearRect(0, 0, width, height);
      context.fillText(textAt(text, size), x, y);
      const { data } = context.getImageData(0, 0, width, height);
      const bytes = heap().HEAPU8;
      // With its green, an emoji keeps its features in grey.
      for (let i = 0; i < width * height; i++) {
        bytes[coverage + i] = ((data[4 * i + 1] ?? 0) * (data[4 * i + 3] ?? 0)) / 255;
      }
    },

    words(text: number, size: number, starts: number) {
      const found = wordStarts(textAt(text, size));
      new Uint32Array(heap().HEAPU8.buffer, starts, found.length).set(found);
      return found.length;
    },
  };
}
