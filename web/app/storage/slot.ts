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

/** A slot's contents at one moment. `revision` is its head as stored, which every save changes. */
export interface Snapshot {
  slot: Slot;
  revision: string;
  head: Head;
  chunks: string[];
}

/** Throws if a chunk is damaged. */
export async function textOf({ head, chunks }: Snapshot): Promise<string> {
  return (await Promise.all(chunks.map(chunkText))).join("") + head.open + head.tail;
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

  revision(): string | null {
    return localStorage.getItem(this.headKey);
  }

  /** Throws if the head is damaged. */
  snapshot(): Snapshot {
    const revision = this.revision();
    const head = parseHead(revision);
    if (!revision || !head || head.chunks > localStorage.length) throw new Error("Unreadable head");
    const chunkAt = (_: unknown, index: number) => localStorage.getItem(this.chunkKey(head.generation, index)) ?? "";
    return { slot: this, revision, head, chunks: Array.from({ length: head.chunks }, chunkAt) };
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
    const stored = this.revision();
    const head = parseHead(stored);
    return texts.join("") + (head ? head.open + head.tail : (stored ?? ""));
  }
}
