import type { FromFrame } from "../../embed/protocol";

async function isGenuine(bytes: ArrayBuffer, { sha256 }: SiteFile): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

/** Gets wasm through the host page, which keeps one copy for all its tables, whatever the server says about caching. */
export class Borrower {
  private readonly waiting = new Map<string, (bytes?: ArrayBuffer) => void>();

  constructor(private readonly post: (message: FromFrame) => void) {}

  async fetch(file: SiteFile, download: () => Promise<Response>): Promise<Response> {
    // The host is a stranger, so we run only what we can check. Plain HTTP has no digests, and relies on its cache.
    if (!file.sha256 || !isSecureContext) return download();
    const { path } = file;
    const bytes = await new Promise<ArrayBuffer | undefined>((resolve) => {
      this.waiting.set(path, resolve);
      this.post({ type: "borrow", path });
    });
    if (bytes) return (await isGenuine(bytes, file)) ? new Response(bytes) : download();

    const response = download();
    void response
      .then((arrived) => arrived.clone().arrayBuffer())
      .then(async (copy) => ((await isGenuine(copy, file)) ? copy : undefined))
      .catch(() => undefined)
      .then((copy) => {
        this.post({ type: "lend", path, bytes: copy });
      });
    return response;
  }

  receive(path: string, bytes?: ArrayBuffer): void {
    this.waiting.get(path)?.(bytes);
    this.waiting.delete(path);
  }
}
