import { tr } from "./text";

/** What keeps this browser from running the table, if anything does. */
export function browserFault(): string | undefined {
  // Together these date from the versions in scripts/site/browsers.mjs, and the page uses each of them.
  const isRecent = "hasOwn" in Object && "findLast" in Array.prototype && "HTMLDialogElement" in window;
  if (!isRecent) return tr("page.browser_too_old");
  return typeof WebAssembly === "object" ? undefined : tr("page.no_wasm");
}
