// The release that this page belongs to, and whether a file or the host is still of it.

import { stage } from "./dom";
import { download } from "./download";
import type { Bytes } from "./emscripten";
import { showOffer } from "./notice";
import { tr } from "./text";

// Its name changes with any file that it loads.
const scriptName = /\bapp\.[0-9a-f]{10}\.js\b/;
const ownScript = scriptName.exec(document.head.innerHTML)?.[0];
let offer: HTMLDialogElement | undefined;

/** Plain HTTP has no digests, so there the length alone is checked. */
export async function isGenuine(bytes: Bytes, { size, sha256 }: SiteFile): Promise<boolean> {
  if (bytes.length !== size) return false;
  if (!isSecureContext) return true;
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)))) === sha256;
}

/** False too if the host cannot be asked. */
export async function hostHasAnotherRelease(): Promise<boolean> {
  if (globalThis.naturalNineFetch) return false;
  const page = await download((signal) => fetch("index.html", { cache: "no-store", signal })).catch(() => undefined);
  const script = page && scriptName.exec(await page.content.text())?.[0];
  return script !== undefined && script !== ownScript;
}

export function offerReload(): void {
  // A page that is still loading is about to fail, and has a button of its own for that.
  if (offer?.open || stage.dataset.state === "loading") return;
  offer = showOffer(tr("page.outdated"), tr("page.reload"), () => {
    location.reload();
  });
}
