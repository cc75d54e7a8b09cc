// MDN's data, as the answer to "does one of the oldest browsers that we support lack this?"

import { createRequire } from "node:module";
import { oldestBrowsers } from "../site/browsers.mjs";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

function hasIn(statements, version) {
  const number = (text) => Number.parseFloat(String(text).replace("≤", ""));
  const isPlain = ({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name;
  return [statements].flat().some((each) => isPlain(each) && number(each.version_added) <= number(version));
}

/** Each class or namespace of the web and of JavaScript by name, with MDN's entry for it. */
export const interfaces = { ...data.api, ...data.javascript.builtins };

/** The names of those of our oldest browsers that lack the feature of one of MDN's entries. */
export function browsersWithout(entry) {
  const support = entry?.__compat?.support;
  return Object.keys(oldestBrowsers).filter((name) => support?.[name] && !hasIn(support[name], oldestBrowsers[name]));
}
