import { chunkText, compressChunk, isPlain, plainChunk } from "./chunks";
import type { Shelf } from "./shelf";
import { type Head, type Slot, parseHead, randomName } from "./slot";

// Each save rewrites at most this much, however long the game.
const chunkLength = 24_000;

/** This tab's game in localStorage. A copy stays in memory, so a save that failed is made good by the next. */
export class SavedGame {
  private slot?: Slot;
  /** The slot that the game was read from, which may be another tab's. */
  private source?: Slot;
  /** The head as this tab last saw it. Anything else in its place means that someone else has been there. */
  private revision: string | null = null;
  private generation = randomName();
  private chunks: string[] = [];
  private unwritten = new Set<number>();
  private lines = "";
  private tail = "";
  private writeIsQueued = false;
  /** The text that was read, until it changes. */
  private loaded?: string;

  constructor(
    private readonly shelf: Shelf,
    private readonly guard: (write: () => void) => void,
    private readonly onOtherTab: () => void,
  ) {}

  /** The saved text, if there is any. When other tabs hold every slot, this one goes on from a copy of the latest. */
  async open(): Promise<string | undefined> {
    this.slot = await this.shelf.claim();
    this.source = this.slot ?? this.shelf.soundSlots()[0];
    addEventListener("storage", ({ key, newValue }) => {
      if (key === this.slot?.headKey && parseHead(newValue)) this.write();
    });
    if (!this.source) return undefined;
    try {
      this.loaded = await this.read(this.source);
      if (!this.slot) this.onOtherTab();
      return this.loaded;
    } catch {
      this.setAside();
      return undefined;
    }
  }

  append(lines: string, tail: string): void {
    this.loaded = undefined;
    this.lines += lines;
    this.tail = tail;
    this.queueWrite();
  }

  replace(text: string): void {
    // Resuming in mid-round gives the same text back, and a long game need not be written out again for that.
    if (text === this.loaded) {
      this.append(this.tail, "");
      return;
    }
    this.clear();
    this.append(text, "");
  }

  /** Leaves what was read exactly as it is, marked as damaged, and begins an empty game elsewhere. */
  setAside(): void {
    if (this.source) this.shelf.markDamaged(this.source);
    this.slot = this.source = undefined;
    this.clear();
  }

  private clear(): void {
    this.loaded = undefined;
    this.generation = randomName();
    this.chunks = [];
    this.unwritten.clear();
    this.lines = this.tail = "";
  }

  private async read(slot: Slot): Promise<string> {
    this.revision = localStorage.getItem(slot.headKey);
    const head = parseHead(this.revision);
    if (!head || head.chunks > localStorage.length) throw new Error("Unreadable head");
    ({ generation: this.generation, open: this.lines, tail: this.tail } = head);
    const chunkAt = (_: unknown, index: number) => localStorage.getItem(slot.chunkKey(head.generation, index)) ?? "";
    this.chunks = Array.from({ length: head.chunks }, chunkAt);
    const text = (await Promise.all(this.chunks.map(chunkText))).join("") + head.open + head.tail;
    if (this.slot) for (const index of this.chunks.keys()) void this.compress(index);
    return text;
  }

  private sealChunks(): void {
    while (this.lines.length >= chunkLength) {
      // At the end of a line, so that no character is cut in two.
      const end = this.lines.lastIndexOf("\n", chunkLength) + 1 || this.lines.length;
      const index = this.chunks.push(plainChunk(this.lines.slice(0, end))) - 1;
      this.lines = this.lines.slice(end);
      this.unwritten.add(index);
      void this.compress(index);
    }
  }

  private async compress(index: number): Promise<void> {
    const chunks = this.chunks;
    const chunk = chunks[index];
    if (!chunk || !isPlain(chunk)) return;
    // A browser that cannot compress keeps the text.
    const compressed = await compressChunk(chunk).catch(() => undefined);
    if (!compressed || chunks !== this.chunks) return;
    chunks[index] = compressed;
    this.unwritten.add(index);
    this.queueWrite();
  }

  // One press can make dozens of commands. A microtask writes them together, before anything else can happen.
  private queueWrite(): void {
    if (this.writeIsQueued) return;
    this.writeIsQueued = true;
    queueMicrotask(() => {
      this.writeIsQueued = false;
      this.sealChunks();
      this.write();
    });
  }

  private write(): void {
    this.guard(() => {
      const slot = this.ownSlot();
      for (const index of [...this.unwritten].sort((a, b) => a - b)) {
        localStorage.setItem(slot.chunkKey(this.generation, index), this.chunks[index] ?? "");
        this.unwritten.delete(index);
      }
      const { generation, lines: open, tail } = this;
      const head = JSON.stringify({
        savedAt: Date.now(),
        generation,
        chunks: this.chunks.length,
        open,
        tail,
      } satisfies Head);
      localStorage.setItem(slot.headKey, head);
      const replaced = !this.revision?.includes(`"generation":"${generation}"`);
      this.revision = head;
      if (replaced) slot.removeChunksExcept(generation);
    });
  }

  private ownSlot(): Slot {
    const found = this.slot ? localStorage.getItem(this.slot.headKey) : null;
    if (this.slot && found === this.revision) return this.slot;
    this.slot = this.shelf.claimNew();
    this.revision = null;
    this.unwritten = new Set(this.chunks.keys());
    if (found !== null) queueMicrotask(this.onOtherTab);
    return this.slot;
  }
}
