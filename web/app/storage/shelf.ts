import type { NameIn } from "../messages";
import type { Owner } from "./owner";
import { Slot, keysUnder, parseHead, randomName } from "./slot";

/** An item of `saved-list`, which src/messages/topics.json describes. */
export interface Entry {
  id: string;
  kind: NameIn<"SavedKind">;
  saved_at: number;
  utc_offset: number;
  setup: string;
  origin: string;
  fits: boolean;
  remembered: boolean;
  damaged: boolean;
}

/** All the saved games of one owner, and which of them this tab had last. */
export class Shelf {
  private readonly ownPrefix: string;

  constructor(private readonly owner: Owner) {
    this.ownPrefix = `${owner.prefix}game=${owner.setup}:`;
  }

  /** Nothing where storage is blocked. */
  entries(): Entry[] {
    const { prefix, inherited } = this.owner;
    try {
      const own = this.entriesUnder(prefix);
      const hasOwnGame = own.some(({ fits }) => fits);
      const old = inherited ? this.entriesUnder(inherited).filter(({ fits }) => fits) : [];
      return [...own, ...old.map((entry) => ({ ...entry, fits: !hasOwnGame }))];
    } catch {
      return [];
    }
  }

  newSlot(): Slot {
    return new Slot(`${this.ownPrefix}${randomName()}:`);
  }

  /** For this tab's next load. With no slot, that is to begin with a new game. */
  remember(slot?: Slot): void {
    try {
      sessionStorage.setItem(this.ownPrefix, slot?.prefix ?? "");
    } catch {
      // A reload then finds the only game, or asks which.
    }
  }

  wantsNewGame(): boolean {
    return this.remembered() === "";
  }

  private remembered(): string | null {
    try {
      return sessionStorage.getItem(this.ownPrefix);
    } catch {
      return null;
    }
  }

  // Chunks with no head are listed too. A save that ran out of room can leave them, and they must not stay unseen.
  private entriesUnder(prefix: string): Entry[] {
    const start = `${prefix}game=`;
    const places = keysUnder(start).map((key) => key.slice(start.length).split(":", 2).join(":"));
    return [...new Set(places)].map((place) => {
      const slot = new Slot(`${start}${place}:`);
      const [setup = ""] = place.split(":");
      const revision = slot.revision();
      const { savedAt = 0, generation = "" } = parseHead(revision) ?? {};
      return {
        id: slot.prefix,
        kind: "game",
        saved_at: savedAt,
        utc_offset: -new Date(savedAt).getTimezoneOffset(),
        setup: [...new URLSearchParams(setup)].map((option) => option.join("=")).join(" "),
        // A game that parts from another takes its generation with it.
        origin: generation,
        fits: setup === this.owner.setup,
        remembered: slot.prefix === this.remembered(),
        damaged: revision === null || localStorage.getItem(slot.damageKey) !== null,
      };
    });
  }
}
