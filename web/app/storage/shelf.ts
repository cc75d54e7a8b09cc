import { Slot, keysUnder, parseHead, randomName } from "./slot";

/** Begins every key. The number is the version of the format, which docs/architecture.md describes. */
export const formatPrefix = "natural-nine:1:";

// After a reload, the page that went may hold its lock a little longer.
const ownLockWait = 1000;

// Safari has AbortSignal.timeout only from 16.
function abortedAfter(milliseconds: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => {
    controller.abort();
  }, milliseconds);
  return controller.signal;
}

/** The slots for one kind of game. Each tab holds one of them, so no two tabs write to the same. */
export class Shelf {
  private readonly unmarkedDamage = new Set<string>();
  private releaseLock?: () => void;

  constructor(private readonly prefix: string) {}

  /** The slot that this tab had before a reload, or else the latest one that no tab holds. */
  async claim(): Promise<Slot | undefined> {
    const slots = this.soundSlots();
    const own = slots.find(({ prefix }) => prefix === this.remembered());
    if (own && (await this.lock(own, { signal: abortedAfter(ownLockWait) }))) return own;
    for (const slot of slots) if (await this.lock(slot, { ifAvailable: true })) return slot;
    return undefined;
  }

  claimNew(): Slot {
    const slot = new Slot(`${this.prefix}${randomName()}:`);
    this.remember(slot);
    void this.lock(slot, {});
    return slot;
  }

  /** Latest first. One whose head cannot be read leads, so that the damage is found. */
  soundSlots(): Slot[] {
    const savedAt = (slot: Slot) => parseHead(localStorage.getItem(slot.headKey))?.savedAt ?? Number.MAX_VALUE;
    return this.slots()
      .filter((slot) => !this.isDamaged(slot))
      .sort((a, b) => savedAt(b) - savedAt(a));
  }

  damagedSlots(): Slot[] {
    return this.slots().filter((slot) => this.isDamaged(slot));
  }

  markDamaged(slot: Slot): void {
    try {
      localStorage.setItem(slot.damageKey, "");
    } catch {
      // With no room for the mark, the next visit finds the damage again.
      this.unmarkedDamage.add(slot.prefix);
    }
  }

  private isDamaged(slot: Slot): boolean {
    return this.unmarkedDamage.has(slot.prefix) || localStorage.getItem(slot.damageKey) !== null;
  }

  private slots(): Slot[] {
    return keysUnder(this.prefix)
      .filter((key) => key.endsWith(":head"))
      .map((key) => new Slot(key.slice(0, -"head".length)));
  }

  /** Where there are no Web Locks every slot seems free, and SavedGame's check before writing keeps tabs apart. */
  private async lock(slot: Slot, options: LockOptions): Promise<boolean> {
    const granted = await new Promise<boolean>((resolve) => {
      if (!("locks" in navigator)) {
        resolve(true);
        return;
      }
      const hold = (lock: Lock | null) => {
        resolve(lock !== null);
        if (!lock) return undefined;
        this.releaseLock?.();
        return new Promise<void>((release) => (this.releaseLock = release));
      };
      navigator.locks.request(slot.prefix, options, hold).catch(() => {
        resolve(!options.signal?.aborted);
      });
    });
    if (granted) this.remember(slot);
    return granted;
  }

  private remembered(): string | null {
    try {
      return sessionStorage.getItem(this.prefix);
    } catch {
      return null;
    }
  }

  private remember(slot: Slot): void {
    try {
      sessionStorage.setItem(this.prefix, slot.prefix);
    } catch {
      // A reload then takes the latest free slot, which is nearly always the same one.
    }
  }
}
