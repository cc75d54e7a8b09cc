import type { Feature } from "../feature";

// Caching the rest of the release waits, so as not to compete with the first hand.
const delay = 1000;

const used = new Set<string>();
let isInstallable = false;

async function tellWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  // A message would keep an outgoing worker at work, and this release waiting. The new one is told when it takes over.
  const isCached = await caches.match(SITE_FILES["table.wasm"]?.path ?? "");
  if (used.size > 0 && isCached && !registration.installing && !registration.waiting)
    registration.active?.postMessage([...used]);
}

/** For files that the service worker keeps only once they have been used. */
export function keepOffline(names: string[]): void {
  for (const name of names) used.add(SITE_FILES[name]?.path ?? "");
  if (isInstallable) void tellWorker();
}

async function makeInstallable(): Promise<void> {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }),
  );
  await navigator.serviceWorker.register("service-worker.js");
  isInstallable = true;
  navigator.serviceWorker.addEventListener("controllerchange", () => void tellWorker());
  await tellWorker();
}

export const offline: Feature = {
  started(_game, { options }) {
    if (options.has("embedded") || globalThis.naturalNineFetch || !location.protocol.startsWith("http")) return;
    // Where service workers are missing or forbidden, the game simply needs the network.
    setTimeout(() => void makeInstallable().catch(() => undefined), delay);
  },
};
