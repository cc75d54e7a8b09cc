// embed.js. It runs as a module and also as a classic script, which another origin can load without CORS headers.

import { BaccaratTable } from "./element";

// A module has no currentScript, and import.meta is a syntax error in a classic script. Both have a stack.
function ownAddress(): string | undefined {
  const script = document.currentScript as HTMLScriptElement | null;
  if (script?.src) return script.src;
  const inStack = /[a-z][\w+.-]*:\/\/\S+?(?=:\d+:\d+\)?$)/m.exec(new Error().stack ?? "");
  return inStack?.[0] ?? document.querySelector<HTMLScriptElement>('script[src*="embed.js"]')?.src;
}

// A cache may have made a data: address of the script, and nothing is relative to that.
const script = ownAddress()?.replace(/^(data|blob):.*/s, "") ?? "";
const frameAddress = new URL("index.html", new URL(script, document.baseURI)).href;
BaccaratTable.frameAddress = () => frameAddress;
if (!customElements.get("baccarat-table")) customElements.define("baccarat-table", BaccaratTable);
