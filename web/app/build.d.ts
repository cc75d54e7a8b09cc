// What scripts/site/build.mjs supplies.

/** Each file that the page may load, by its plain name: the hashed name that it is served under, and its size. */
declare const SITE_FILES: Record<string, SiteFile | undefined>;

interface SiteFile {
  path: string;
  size: number;
  /** In base 64. */
  sha256: string;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.bacc" {
  const text: string;
  export default text;
}

declare module "wasm/*" {
  const create: (settings: object) => Promise<unknown>;
  export default create;
}
