// Starting an Emscripten module and passing it bytes, for the page and for its worker.

import { isOneGrapheme } from "./graphemes";

export interface Heap {
  HEAPU8: Uint8Array<ArrayBuffer>;
  _malloc(size: number): number;
  _free(pointer: number): void;
}

export type Bytes = Uint8Array<ArrayBuffer>;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function toBytes(value: string | Bytes): Bytes {
  return typeof value === "string" ? encoder.encode(value) : value;
}

export function toText(bytes: Bytes): string {
  return decoder.decode(bytes);
}

export function copyOut(heap: Heap, pointer: number, size: number): Bytes {
  return heap.HEAPU8.slice(pointer, pointer + size);
}

/** Lays `parts` end to end in the module's memory for the length of the call. */
export function withParts(heap: Heap, parts: Bytes[], call: (pointer: number) => void): void {
  const pointer = heap._malloc(parts.reduce((size, part) => size + part.length, 1));
  if (pointer === 0) throw new RangeError("Out of memory");
  let end = pointer;
  for (const part of parts) {
    heap.HEAPU8.set(part, end);
    end += part.length;
  }
  call(pointer);
  heap._free(pointer);
}

function notLoaded(): never {
  throw new WebAssembly.RuntimeError("A part of the program was called before it came");
}

/** Stands for each function of a later part, until that comes. */
const placeholder = new Proxy({}, { get: () => notLoaded });

/** `imports` become properties of `Module`, where the C++ side's EM_JS functions find them. */
export function instantiate(
  create: (settings: object) => Promise<unknown>,
  module: WebAssembly.Module,
  imports: object,
  onInstance?: (instance: WebAssembly.Instance) => void,
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    create({
      ...imports,
      isOneGrapheme,
      instantiateWasm(wasmImports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, { ...wasmImports, placeholder })
          .then((instance) => {
            onInstance?.(instance);
            done(instance);
          })
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
