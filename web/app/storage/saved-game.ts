import { compressChunk, isPlain, plainChunk } from "./chunks";
import type { Guard } from "./guard";
import type { Shelf } from "./shelf";
import { type Head, type Slot, type Snapshot, randomName } from "./slot";

// Each save rewrites at most this much, however long the game.
const chunkLength = 24_000;
const workName = "game";

/** What a save that succeeded went into. `parted` is a new slot, because another tab had written to the old one. */
export type Outcome = "same-slot" | "new-slot" | "parted";

/** This tab's game in localStorage. A copy stays in memory, so a save that failed is made good by the next. */
export class SavedGame {
  /** Nothing until the first save. */
  slot?: Slot;

  /** The head as this tab last saw it. Anything else in its place means that another tab has been there. */
  private revision: string | null = null;
  private generation = randomName();
  private chunks: string[] = [];
  private unwritten = new Set<number>();
  /** Chunks before this one have been offered for compression. */
  private compressed = 0;
  private lines = "";
  private tail = "";
  private writeIsDue = false;

  constructor(
    private readonly shelf: Shelf,
    private readonly guard: Guard,
    private readonly onSaved: (outcome: Outcome) => void,
  ) {}

  /** Goes on from a saved game, or else from nothing. It writes nothing until there is something new. */
  use(snapshot?: Snapshot): void {
    this.flush();
    this.clear();
    this.slot = snapshot?.slot;
    this.revision = snapshot?.revision ?? null;
    if (snapshot) {
      ({ generation: this.generation, open: this.lines, tail: this.tail } = snapshot.head);
      this.chunks = snapshot.chunks;
    }
    this.guard.giveUp(workName);
  }

  /** Whether another tab has played on. With moves of its own still unsaved, this tab is not behind but apart. */
  isBehind(): boolean {
    const found = this.slot?.revision() ?? null;
    return found !== null && found !== this.revision && !this.writeIsDue && !this.guard.hasFailed(workName);
  }

  append(lines: string, tail: string): void {
    this.lines += lines;
    this.tail = tail;
    this.queueWrite();
  }

  replace(text: string): void {
    this.clear();
    this.append(text, "");
  }

  private clear(): void {
    this.generation = randomName();
    this.chunks = [];
    this.unwritten.clear();
    this.compressed = 0;
    this.lines = this.tail = "";
  }

  private sealChunks(): void {
    while (this.lines.length >= chunkLength) {
      // At the end of a line, so that no character is cut in two.
      const end = this.lines.lastIndexOf("\n", chunkLength) + 1 || this.lines.length;
      this.unwritten.add(this.chunks.push(plainChunk(this.lines.slice(0, end))) - 1);
      this.lines = this.lines.slice(end);
    }
    while (this.compressed < this.chunks.length) void this.compress(this.compressed++);
  }

  private async compress(index: number): Promise<void> {
    const chunks = this.chunks;
    const chunk = chunks[index];
    if (!chunk || !isPlain(chunk)) return;
    // A browser that cannot compress keeps the text.
    const compressed = await compressChunk(chunk).catch(() => undefined);
    if (!compressed || chunks !== this.chunks || this.isBehind()) return;
    chunks[index] = compressed;
    this.unwritten.add(index);
    this.queueWrite();
  }

  // One press can make dozens of commands. A microtask writes them together, before anything else can happen.
  private queueWrite(): void {
    if (this.writeIsDue) return;
    this.writeIsDue = true;
    queueMicrotask(this.flush.bind(this));
  }

  private flush(): void {
    if (!this.writeIsDue) return;
    this.writeIsDue = false;
    this.sealChunks();
    this.guard.run(workName, this.write.bind(this));
  }

  private write(): void {
    const found = this.slot?.revision() ?? null;
    if (this.slot && found === this.revision) {
      this.writeTo(this.slot, [...this.unwritten]);
      if (!found?.includes(`"generation":"${this.generation}"`)) this.slot.removeChunksExcept(this.generation);
      this.onSaved("same-slot");
      return;
    }
    const slot = this.shelf.newSlot();
    try {
      this.writeTo(slot, [...this.chunks.keys()]);
    } catch (error) {
      slot.remove();
      throw error;
    }
    this.slot = slot;
    this.onSaved(found === null ? "new-slot" : "parted");
  }

  private writeTo(slot: Slot, chunkIndices: number[]): void {
    const { generation, lines: open, tail, chunks } = this;
    for (const index of chunkIndices) {
      localStorage.setItem(slot.chunkKey(generation, index), chunks[index] ?? "");
      if (slot === this.slot) this.unwritten.delete(index);
    }
    const head = JSON.stringify({ savedAt: Date.now(), generation, chunks: chunks.length, open, tail } satisfies Head);
    localStorage.setItem(slot.headKey, head);
    this.revision = head;
    this.unwritten.clear();
  }
}
