import { causeOf, tr } from "./text";

declare global {
  /** Set before the app's script runs, this replaces the network: the single-file build carries its own files. */
  var naturalNineFetch: ((path: string) => Promise<Response>) | undefined;
}

type Borrow = (file: SiteFile, download: () => Promise<Response>) => Promise<Response>;
let borrow: Borrow = (_file, download) => download();

/** Lets the tables on one page share what one of them has downloaded. */
export function borrowFilesWith(lender: Borrow): void {
  borrow = lender;
}

function entryFor(name: string): SiteFile {
  const entry = Object.hasOwn(SITE_FILES, name) ? SITE_FILES[name] : undefined;
  if (!entry) throw new Error(tr("page.no_such_file", name));
  return entry;
}

/** Every file that the page loads comes through here, by its plain name, such as "assets/lessons/naturals.txt". */
export async function fetchFile(name: string): Promise<Response> {
  const file = entryFor(name);
  const response = await borrow(file, () => (globalThis.naturalNineFetch ?? fetch)(file.path)).catch(() => {
    throw new Error(tr("page.unreachable", name));
  });
  if (!response.ok) throw new Error(tr("page.http_error", name, response.status));
  return response;
}

/** An address from which a worker may start. A page with no origin of its own can use only a blob. */
export async function workerAddress(name: string): Promise<string> {
  if (!globalThis.naturalNineFetch && window.origin !== "null") return entryFor(name).path;
  const source = await (await fetchFile(name)).text();
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

export async function compileFile(name: string, onProgress?: (fraction: number) => void): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object") throw new Error(tr("page.no_wasm"));
  const { size } = entryFor(name);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      onProgress?.(received / size);
      controller.enqueue(chunk);
    },
  });
  const body = (await fetchFile(name)).body?.pipeThrough(counter);
  // Some hosts give wasm the wrong media type, so we state it ourselves.
  const response = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(response).catch((error: unknown) => {
    const refused = error instanceof WebAssembly.CompileError;
    throw new Error(refused ? tr("page.bad_wasm", name, causeOf(error)) : tr("page.unreachable", name));
  });
}
