import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";

const mediaTypes = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

async function readServed(folder, base, pathname) {
  try {
    const name = decodeURIComponent(pathname.slice(base.length)).replace(/(^|\/)$/, "$1index.html");
    const file = path.join(path.resolve(folder), name);
    const inside = pathname.startsWith(base) && file.startsWith(path.resolve(folder) + path.sep);
    return inside ? { body: await readFile(file), type: mediaTypes[path.extname(file)] } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A plain static host on the loopback address.
 * `intercept(pathname)` may return `{ status, type, body }` to answer in a file's place. A `body` that is a stream is
 * sent as it comes.
 * The result's `folder` can be changed while it runs, and `requests` lists the paths asked for.
 */
export async function serve(folder, { port = 0, base = "/", headers = {}, gzip = false, intercept } = {}) {
  const host = { folder, requests: [] };
  const server = createServer(async (request, response) => {
    const pathname = request.url.split("?")[0];
    host.requests.push(pathname);
    const found = (await intercept?.(pathname)) ?? (await readServed(host.folder, base, pathname));
    const { status = 200, type = "application/octet-stream", body = "" } = found ?? { status: 404, type: "text/plain" };
    const encoding = gzip ? { "Content-Encoding": "gzip" } : {};
    response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-cache", ...encoding, ...headers });
    if (body instanceof Readable) body.pipe(response);
    else response.end(gzip ? gzipSync(body) : body);
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  host.close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return host;
}
