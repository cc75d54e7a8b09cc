import type { Feature } from "../feature";

// Caching the rest of the release waits, so as not to compete with the first hand.
const delay = 1000;

async function makeInstallable(): Promise<void> {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }),
  );
  await navigator.serviceWorker.register("service-worker.js");
}

export const offline: Feature = {
  started(_game, { options }) {
    if (options.has("embedded") || globalThis.naturalNineFetch || !location.protocol.startsWith("http")) return;
    // Where service workers are missing or forbidden, the game simply needs the network.
    setTimeout(() => void makeInstallable().catch(() => undefined), delay);
  },
};
