import { chunkText } from "./chunks";

/** Writing this commits a save. The game is the chunks of `generation`, then `open`, then `tail`. */
export interface Head {
  savedAt: number;
  generation: string;
  chunks: number;
  open: string;
  tail: string;
}

export function parseHead(text: string | null): Head | undefined {
  try {
    const head = JSON.parse(text ?? "") as Head;
    const whole = [head.savedAt, head.chunks].every((number) => Number.isSafeInteger(number) && number >= 0);
    return whole && [head.generation, head.open, head.tail].every((part) => typeof part === "string")
      ? head
      : undefined;
  } catch {
    return undefined;
  }
}

export function keysUnder(prefix: string): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
}

export function randomName(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** The localStorage keys of one saved game. */
export class Slot {
  readonly headKey: string;
  readonly damageKey: string;

  constructor(readonly prefix: string) {
    this.headKey = `${prefix}head`;
    this.damageKey = `${prefix}damaged`;
  }

  chunkKey(generation: string, index: number): string {
    return `${this.prefix}chunk:${generation}:${index}`;
  }

  removeChunksExcept(generation: string): void {
    for (const key of keysUnder(`${this.prefix}chunk:`)) {
      if (!key.startsWith(`${this.prefix}chunk:${generation}:`)) localStorage.removeItem(key);
    }
  }

  remove(): void {
    for (const key of keysUnder(this.prefix)) localStorage.removeItem(key);
  }

  /** All that the slot holds, in order: as text where it can be read, and otherwise as it was stored. */
  async salvage(): Promise<string> {
    const keys = keysUnder(`${this.prefix}chunk:`).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const chunks = keys.map((key) => localStorage.getItem(key) ?? "");
    const texts = await Promise.all(chunks.map((chunk) => chunkText(chunk).catch(() => `${chunk}\n`)));
    const stored = localStorage.getItem(this.headKey);
    const head = parseHead(stored);
    return texts.join("") + (head ? head.open + head.tail : (stored ?? ""));
  }
}
