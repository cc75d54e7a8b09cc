// Asks for the wasm while app.js is still on its way. A preload link cannot tell when to leave it alone: a page with no
// origin may not fetch, and an element's frame borrows the copy that its page has.

import { frameName } from "../embed/protocol";
import { download } from "./download";
import { Line } from "./embedding/line";

/** The served path of table.wasm. */
declare const FIRST_WASM: string;

declare global {
  /** Requests that are already under way, by served path. Each can be taken once, and nothing has checked it. */
  var naturalNineEarly: Map<string, Promise<Response>> | undefined;
  var naturalNineLine: Line | undefined;
}

async function borrowed(path: string): Promise<Response> {
  const line = (self.naturalNineLine = new Line());
  // The element has been greeted, and would wait for ever for an app.js that never ran.
  addEventListener("load", () => {
    const cause = document.getElementById("script-missing")?.textContent;
    if (cause) line.post({ type: "failed", cause });
  });
  const fetchOwn = async () => {
    const { ok, content } = await download((signal) => fetch(path, { signal }));
    if (!ok) throw new Error();
    return content.arrayBuffer();
  };
  return new Response(await line.borrow(path, fetchOwn));
}

function requests(): [string, Promise<Response>][] {
  if (window.origin === "null" || location.protocol === "file:") return [];
  const borrows = parent !== window && window.name === frameName && isSecureContext;
  return [[FIRST_WASM, borrows ? borrowed(FIRST_WASM) : fetch(FIRST_WASM)]];
}

self.naturalNineEarly = new Map(requests());
for (const response of self.naturalNineEarly.values()) response.catch(() => undefined);
