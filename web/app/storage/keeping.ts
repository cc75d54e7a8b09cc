// A write that succeeds is not yet safe: browsers erase storage to make room, and Safari does so by the clock.

import type { NameIn } from "../messages";

function isCrossOriginFrame(): boolean {
  try {
    return top?.origin !== window.origin;
  } catch {
    return true;
  }
}

/** No feature reveals the policy, so this goes by name. Every browser on iOS is Safari inside. */
export function erasure(): NameIn<"Storage"> {
  const isSafari = navigator.userAgent.includes("AppleWebKit") && !/Chrom(e|ium)\/|Android/.test(navigator.userAgent);
  const isOnHomeScreen = "standalone" in navigator && navigator.standalone === true;
  if (!isSafari || isOnHomeScreen) return "ok";
  return isCrossOriginFrame() ? "erased-on-quit" : "erased-in-a-week";
}

/** Firefox puts this to the person as a question, so a table in someone else's page never asks. */
export function askToKeepStorage(): void {
  if (window.parent !== window || !("storage" in navigator) || !("persist" in navigator.storage)) return;
  navigator.storage.persist().catch(() => undefined);
}
