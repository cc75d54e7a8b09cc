import type { Bytes } from "./emscripten";

/** In milliseconds. Even a poor mobile link is seldom silent for so long, and then goes on. */
export const usualPatience = 15_000;

export class Stalled extends Error {}

export interface Download {
  ok: boolean;
  status: number;
  content: Blob;
}

/** Reads a whole response, however slowly it comes. Rejects with Stalled once nothing has come for `patience`. */
export async function download(
  request: (signal: AbortSignal) => Promise<Response>,
  patience = usualPatience,
  onProgress?: (received: number) => void,
): Promise<Download> {
  const connection = new AbortController();
  function inTime<T>(step: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Stalled());
        connection.abort();
      }, patience);
      void step.then(resolve, reject).finally(() => {
        clearTimeout(timer);
      });
    });
  }

  const { ok, status, body } = await inTime(request(connection.signal));
  const reader = ok ? body?.getReader() : undefined;
  const parts: Bytes[] = [];
  let received = 0;
  while (reader) {
    const { value: part } = await inTime(reader.read());
    if (!part) break;
    parts.push(part);
    received += part.length;
    onProgress?.(received);
  }
  return { ok, status, content: new Blob(parts) };
}

/** A file of an author's. It gets a second try if the first stalls. */
export function downloadSource(address: string, credentials?: RequestCredentials): Promise<Download> {
  const attempt = () => download((signal) => fetch(address, { credentials, signal }));
  return attempt().catch((error: unknown) => {
    if (error instanceof Stalled) return attempt();
    throw error;
  });
}
