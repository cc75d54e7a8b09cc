// The npm package's entry. A bundler copies the one file that this names, and that file holds the whole game.

import { BaccaratTable } from "./element";
import "./translations";

// Workers and edge servers get this entry too.
const hasPage = typeof customElements !== "undefined";
let site: string | undefined;

export function useSite(folder: string): void {
  if (hasPage) site = new URL(folder.replace(/\/?$/, "/index.html"), document.baseURI).href;
}

function bundledGame(): string {
  const beside = new URL("./natural-nine.html", import.meta.url).href;
  // Before version 8, Vite's development server moves this module into `deps` and leaves the game behind.
  const isLeftBehind = beside.includes("/deps/natural-nine.html");
  const address = isLeftBehind ? new URL("natural-nine/dist/natural-nine.html", import.meta.url).href : beside;
  // It also passes a request for ".html" to a framework's router, which has no such page. %6C is that last letter.
  const served = address.replace(/(\/node_modules\/.*\.htm)l/, "$1%6C");
  // Next gives a path alone.
  return new URL(served, document.baseURI).href;
}

BaccaratTable.frameAddress = () => site ?? bundledGame();
if (hasPage && !customElements.get("baccarat-table")) customElements.define("baccarat-table", BaccaratTable);
