import type { FromFrame } from "../../embed/protocol";
import type { Bytes } from "../emscripten";
import { isGenuine } from "../release";

/** Gets wasm through the host page, which keeps one copy for all its tables, whatever the server says about caching. */
export class Borrower {
  private readonly waiting = new Map<string, (bytes?: ArrayBuffer) => void>();

  constructor(private readonly post: (message: FromFrame) => void) {}

  async fetch(file: SiteFile, fetchOwn: () => Promise<Bytes>): Promise<Bytes> {
    const { path } = file;
    // The host is a stranger, so we run only what we can check. Plain HTTP has no digests, and relies on its cache.
    if (!path.endsWith(".wasm") || !isSecureContext) return fetchOwn();
    const lent = await new Promise<ArrayBuffer | undefined>((resolve) => {
      this.waiting.set(path, resolve);
      this.post({ type: "borrow", path });
    });
    if (lent) {
      const bytes = new Uint8Array(lent);
      return (await isGenuine(bytes, file)) ? bytes : fetchOwn();
    }

    let own: Bytes | undefined;
    try {
      own = await fetchOwn();
      return own;
    } finally {
      this.post({ type: "lend", path, bytes: own?.buffer });
    }
  }

  receive(path: string, bytes?: ArrayBuffer): void {
    this.waiting.get(path)?.(bytes);
    this.waiting.delete(path);
  }
}
