// natural-nine/engine. api.d.ts has its public types.

import type * as Api from "./api";
import { run } from "./program";
import { bytesOf, cardsText, flagsOf, isContent, isOptions, resultsText } from "./words";

// For our own pages, which use other commands too.
export { execute, run } from "./program";

/** For `deal`, `bets` has always been able to hold the stakes, so there only what is plainly a file is taken for one. */
async function runWith(words: string[], options: unknown, input: string | Uint8Array): Promise<string> {
  const { bets, ...others } = (isOptions(options) ? options : {}) as { bets?: Api.Content };
  const isFile = bets !== undefined && (words[0] !== "deal" || isContent(bets));
  if (!isFile) return run([...words, ...flagsOf(options)], { "-": input });
  return run([...words, ...flagsOf(others), "--bets", "bets"], { "-": input, bets: await bytesOf(bets) });
}

async function json<Result>(words: string[], options: unknown, input: string | Uint8Array = ""): Promise<Result> {
  return JSON.parse(await runWith([...words, "--json"], options, input)) as Result;
}

export const deal: typeof Api.deal = (cards, options) => json(["deal", "-"], options, cardsText(cards));

export const odds: typeof Api.odds = (options) => json(["odds"], options);

export const checkBets: typeof Api.checkBets = async (content, options) =>
  json(["bets", "check", "-"], options, await bytesOf(content));

export const roads: typeof Api.roads = (results) => json(["roads", "-"], {}, resultsText(results));

export const replay: typeof Api.replay = async (content, options) =>
  json(["replay", "-"], options, await bytesOf(content));

export const figure: typeof Api.figure = async (kind: string, subject?: unknown, options?: unknown) => {
  if (isOptions(subject)) [subject, options] = [undefined, subject];
  const input = kind === "roads" ? resultsText(subject) : cardsText(subject, kind === "hand" ? " " : ",");
  return runWith(["figure", kind, "-"], options, input);
};
