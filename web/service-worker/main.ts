// Keeps one whole release for offline play. A page names its files by their hashes, so releases cannot mix.

export {};

declare const self: ServiceWorkerGlobalScope;
/** From scripts/site/offline.mjs. `script` is the hashed path of app.js. A language is kept only once it is used. */
declare const RELEASE: {
  id: string;
  script: string;
  files: HashedFile[];
  icons: HashedFile[];
  languages: HashedFile[];
};

interface HashedFile {
  path: string;
  sha256: string;
}

// Several copies of the site may share an origin.
const cachePrefix = `natural-nine ${self.registration.scope} `;
const cacheName = cachePrefix + RELEASE.id;
const hashedName = /\.[0-9a-f]{10}(\.\w+)?$/;
const manifest = "manifest.webmanifest";
const pageWait = 3000;

/** Rejects unless the file is whole: a host serves one that is still being uploaded as if it were. */
function fetchChecked({ path, sha256 }: HashedFile): Promise<Response> {
  const integrity = `sha256-${sha256}`;
  return fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

async function keep(file: HashedFile): Promise<void> {
  const cache = await caches.open(cacheName);
  if (!(await cache.match(file.path))) await cache.put(file.path, await fetchChecked(file));
}

/** Those that an earlier release has kept. */
async function languagesInUse(): Promise<HashedFile[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const kept = (await Promise.all(names.map(async (name) => (await caches.open(name)).keys()))).flat();
  return RELEASE.languages.filter(({ path }) => kept.some(({ url }) => url.includes(path.replace(hashedName, "."))));
}

async function install(): Promise<void> {
  const page = await fetch("./index.html", { cache: "no-cache" });
  const html = await page.text();
  // Hosts add to pages, so this one has no hash.
  if (!html.includes(RELEASE.script) || !html.includes("</html>")) throw new Error("The host is between two releases.");
  const cache = await caches.open(cacheName);
  await Promise.all([...RELEASE.files, ...(await languagesInUse())].map(keep));
  // The game plays without these, and hosts recompress pictures and refuse endings that they do not know.
  await Promise.allSettled([...RELEASE.icons.map(keep), cache.add(manifest)]);
  // A copy, because a response that was redirected may not answer a navigation.
  await cache.put("./", new Response(html, { headers: page.headers }));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  const complete = await Promise.all(older.map((name) => caches.match("./", { cacheName: name })));
  // The release before this one stays, for pages that are still open.
  const kept = older.findLast((_, index) => complete[index]);
  await Promise.all(older.filter((name) => name !== kept).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The newest if the network gives it in good time, and otherwise this release's. */
async function newestOf(request: Request, path: string): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, pageWait));
  const response = await Promise.race([fresh.catch(() => undefined), timeout]);
  if (response && response.status < 400) return response;
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fresh;
}

async function fileFor(request: Request): Promise<Response> {
  // Another release's cache serves the pages that are still on it. Release 1 checked nothing, so a page that finds a
  // file damaged can ask past it.
  const own = await caches.match(request, { cacheName, ignoreVary: true });
  if (own) return own;
  const other = request.cache === "reload" ? undefined : await caches.match(request, { ignoreVary: true });
  return other ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});

self.addEventListener("message", (event) => {
  const used = event.data as string[];
  event.waitUntil(Promise.all(RELEASE.languages.filter(({ path }) => used.includes(path)).map(keep)));
});

self.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(self.registration.scope)) return;
  const path = address.slice(self.registration.scope.length);
  if (path === "" || path === "index.html") event.respondWith(newestOf(event.request, "./"));
  else if (path === manifest) event.respondWith(newestOf(event.request, manifest));
  else if (hashedName.test(path)) event.respondWith(fileFor(event.request));
});
