import { type Setup, colourAttributes } from "../../embed/protocol";
import { largestFileMegabytes, textOfBets } from "../features/files";
import { sendLanguage } from "../features/language";
import type { Game, Options } from "../game";
import { hold } from "../held-files";
import { tr } from "../text";
import { asHex } from "./colours";

type Fault = [attribute: string, cause: string];

export function takesSource(options: Options): boolean {
  return /^\s*(lesson|replay)\s*$/i.test(options.get("mode") ?? "");
}

function replaysSrc(options: Options): boolean {
  return options.get("mode")?.trim().toLowerCase() === "replay" && Boolean(options.get("src")?.trim());
}

export function withHexColours(options: Iterable<[string, string]>): [string, string][] {
  return [...options].map(([name, value]) => [name, colourAttributes.includes(name) ? asHex(value) : value]);
}

// With no mode, these would be passed over and a game dealt in their place.
function forgottenMode(options: Options, { source }: Setup): Fault | undefined {
  if (options.get("mode")?.trim()) return undefined;
  const named = ["lesson", "drill", "test"].find((name) => options.get(name));
  if (named) return [named, tr("page.needs_mode", named)];
  if (options.get("src") || source) return [source ? "mode" : "src", tr("page.source_needs_mode")];
  return undefined;
}

function faultIn({ problem }: Setup): Fault | undefined {
  if (!problem) return undefined;
  const [attribute, key, ...values] = problem;
  return [attribute, tr(`page.${key}`, ...values)];
}

/** Tells the game those parts of a setup that are not plain options. Its next `start` acts on them. */
export async function sendSource(game: Game, setup: Setup): Promise<void> {
  const options = new Map(setup.options);
  const { source } = setup;
  await sendLanguage(game, options, setup.messages);
  if (setup.bets) game.send("option", "bets-source", await textOfBets(setup.bets));
  let fault = faultIn(setup) ?? forgottenMode(options, setup);
  if (source && source.size > largestFileMegabytes * 1e6) {
    fault = ["src", tr("page.file_too_big", options.get("src") ?? "", largestFileMegabytes)];
  }
  if (fault) game.send("option-failed", ...fault);
  else if (source && replaysSrc(options)) game.send("held-source", "", hold(source));
  else if (source && takesSource(options)) game.send("option", "source", new Uint8Array(await source.arrayBuffer()));
}
