import type { Feature } from "../feature";
import { gunzip } from "../gzip";

declare global {
  /** Files by their served path, as gzip in base 64. The scripts of scripts/site/packed.mjs add to it. */
  var naturalNinePacked: Record<string, string | undefined> | undefined;
}

function runScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

export async function unpack(path: string): Promise<Response> {
  if (!globalThis.naturalNinePacked?.[path]) await runScript(`packed/${path}.js`);
  return new Response(gunzip(globalThis.naturalNinePacked?.[path] ?? ""));
}

/**
 * A page on disk or in a sandbox has no origin, so it may not fetch even its own files. It may still run scripts, and
 * each file has a twin that is one. The single-file build carries them all inline.
 */
export const packed: Feature = {
  prepare() {
    const hasNoOrigin = window.origin === "null" || location.protocol === "file:";
    if (hasNoOrigin || globalThis.naturalNinePacked) globalThis.naturalNineFetch ??= unpack;
  },
};
