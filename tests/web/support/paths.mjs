import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

// NATURAL_NINE_BUILDS=dev tests the quick presets instead of what is released.
const suffix = process.env.NATURAL_NINE_BUILDS === "dev" ? "-dev" : "";
export const siteFolder = path.join(root, "build", `web${suffix}`, "site");
export const nativeFolder = path.join(root, "build", `native${suffix}`);
export const screenshotFolder = path.join(root, "build", "screenshots");

const { NATURAL_NINE_CACHE, XDG_CACHE_HOME = path.join(homedir(), ".cache") } = process.env;
export const cacheFolder = NATURAL_NINE_CACHE ?? path.join(XDG_CACHE_HOME, "natural-nine");

/** What each may be called. scripts/setup accepts the same names. The headless shell spares the cost of a window. */
export const browserNames = {
  chromium: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
};

export function findProgram(...names) {
  const folders = [path.join(cacheFolder, "bin"), ...process.env.PATH.split(path.delimiter)];
  const found = names.flatMap((name) => folders.map((folder) => path.resolve(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. Run scripts/setup browsers.`);
  return found;
}
