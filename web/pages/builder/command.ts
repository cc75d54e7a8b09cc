import { fetchNamed } from "../../embed/named-file";
import { loadEngine } from "../shared/engine";
import type { Choice } from "./choice";

/** Runs the `baccarat` command with the chosen file of bets, if any. Nothing if that file cannot be had. */
export async function runWithBets({ attributes }: Choice, words: string[], lastWords: string[] = []) {
  const engine = await loadEngine();
  const address = attributes.get("bets");
  const { bets } = address ? await fetchNamed("bets", address) : {};
  if (address && !bets) return undefined;
  const files = bets && { "-": new Uint8Array(await bets.arrayBuffer()) };
  return engine.execute([...words, ...(files ? ["--bets", "-"] : []), ...lastWords], files);
}
