// The element's few sentences in our other languages. A page in English never loads element-words.js, which this is.

import { findLanguage } from "../app/languages";

/** Catalogues by tag, from scripts/site/embedding.mjs. */
declare const ELEMENT_TRANSLATIONS: Record<string, string | undefined>;

declare global {
  var naturalNineWords: ((lang: string) => string | undefined) | undefined;
}

globalThis.naturalNineWords = (lang) => ELEMENT_TRANSLATIONS[findLanguage(lang) ?? ""];
