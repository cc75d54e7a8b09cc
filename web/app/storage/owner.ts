// Whose store a table uses. docs/record-format.md describes the keys.

import type { Options } from "../game";

/** Begins every key. The number is the version of the format. */
export const formatPrefix = "natural-nine:1:";

export interface Owner {
  /** Begins this table's keys. */
  prefix: string;
  /** The store that every bare iframe with `persist` once shared. What is in it still opens; nothing is added. */
  inherited?: string;
  /** The options that set up this table's games, so that a link's game is told from the visitor's usual one. */
  setup: string;
}

export function queryOf(options: Options, names: string[]): string {
  const query = new URLSearchParams([...options].filter(([name]) => names.includes(name)));
  query.sort();
  return query.toString();
}

/** All that a frame can know of where it stands: as much of its page's address as it is told, and what it shows. */
function bareFrameName(options: Options): string {
  const page = document.referrer.replace(/^\w+:\/\/|[?#].*/g, "");
  return `${page}#${window.name}?${queryOf(options, ["mode", "lesson", "drill", "src"])}`;
}

export function ownerOf(options: Options): Owner {
  const plays = /^(play)?$/i.test(options.get("mode") ?? "");
  const ofPlay = plays ? ["cards", "chips", "cut", "seed", "side-bets", "table"] : [];
  const setup = queryOf(options, ["bets", "decks", "pays", "rules", ...ofPlay]);
  if (!options.has("embedded")) return { prefix: `${formatPrefix}site:`, setup };
  const prefixFor = (name: string) => `${formatPrefix}embed=${encodeURIComponent(name)}:`;
  const name = options.get("persist");
  if (name) return { prefix: prefixFor(name), setup };
  return { prefix: prefixFor(bareFrameName(options)), inherited: prefixFor(""), setup };
}
