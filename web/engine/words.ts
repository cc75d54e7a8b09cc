// Turns a function's arguments into a command's words. The command judges them.

import type { Content } from "./api";

/** These take one list, where other options are repeated. */
const listOptions = new Set(["columns", "codes"]);
const letters = new Map([
  ["banker", "B"],
  ["player", "P"],
  ["tie", "T"],
]);

export function isOptions(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isContent(value: unknown): boolean {
  if (typeof value === "string") return /baccarat-bets|^\s*bet\s/im.test(value);
  return isOptions(value) && ("byteLength" in value || "arrayBuffer" in value);
}

function valuesOf(value: unknown): string[] {
  if (isOptions(value)) return Object.entries(value).map(([name, each]) => `${name}=${String(each)}`);
  return [value ?? []].flat().map(String);
}

export function cardsText(cards: unknown, between = " "): string {
  return valuesOf(cards).join(between);
}

export function resultsText(results: unknown): string {
  return valuesOf(results)
    .map((result) => letters.get(result.toLowerCase()) ?? result)
    .join("");
}

export function flagsOf(options: unknown): string[] {
  if (!isOptions(options ?? {})) throw new TypeError("Give the options as an object, such as { decks: 6 }.");
  return Object.entries<unknown>({ ...(options as object | undefined) }).flatMap(([name, value]) => {
    const flag = name === "bets" ? "--bet" : `--${name}`;
    if (typeof value === "boolean") return value ? [flag] : [];
    const values = valuesOf(value);
    const isList = listOptions.has(name) && values.length > 0;
    return (isList ? [values.join(",")] : values).flatMap((each) => [flag, each]);
  });
}

export async function bytesOf(content: Content): Promise<string | Uint8Array> {
  if (typeof content === "string") return content;
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (isOptions(content) && "arrayBuffer" in content) return new Uint8Array(await content.arrayBuffer());
  if (isOptions(content) && "byteLength" in content) return new Uint8Array(content);
  throw new TypeError("Give the file's text or bytes.");
}
