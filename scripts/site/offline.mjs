import { hashOf } from "./site.mjs";

/** The manifest and the service worker, which caches every file hashed so far. Call it after index.html is added. */
export async function addOffline(site) {
  const icon = (size, purpose) => ({ src: site.hashed[`icon-${size}.png`].path, sizes: `${size}x${size}`, purpose });
  const manifest = {
    name: site.text["page.name"],
    short_name: site.text["page.name"],
    description: site.text["page.description"],
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#0e1512",
    theme_color: "#0e1512",
    icons: [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
  };
  site.add("manifest.webmanifest", JSON.stringify(manifest, null, 2));

  const all = Object.values(site.hashed).map(({ path, sha256 }) => ({ path, sha256 }));
  const languages = all.filter(({ path }) => path.startsWith("assets/languages/"));
  const icons = all.filter(({ path }) => /^icon[-.]/.test(path));
  const files = all.filter((file) => !languages.includes(file) && !icons.includes(file));
  const id = hashOf(JSON.stringify(all) + site.files.get("index.html"));
  const release = JSON.stringify({ id, script: site.hashed["app.js"].path, files, icons, languages });
  site.add("service-worker.js", await site.bundle("web/service-worker/main.ts", { define: { RELEASE: release } }));
}
