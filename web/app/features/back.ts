import { stage } from "../dom";
import type { Feature } from "../feature";
import type { Game } from "../game";

/** What an entry of the browser's history holds. The address never changes. */
interface Entry {
  place: string;
  /** Counts entries, to tell Back from Forward. */
  depth: number;
  /** It was made only so that Back would close a dialog, and the next place may take it over. */
  isSpare: boolean;
}

function currentEntry(): Entry | undefined {
  const entry = history.state as Partial<Entry> | null;
  return typeof entry?.place === "string" ? (entry as Entry) : undefined;
}

function openDialog(): Element | null {
  return stage.querySelector("dialog[open]") ?? stage.querySelector('[role="dialog"]');
}

/** As one lesson leads to the next. Back from either is to their list. */
function areSiblings(one: string, other: string): boolean {
  const [oneTab, oneThing] = one.split("/");
  const [otherTab, otherThing] = other.split("/");
  return oneTab === otherTab && oneThing !== undefined && otherThing !== undefined;
}

/**
 * Keeps the history in step with the game. It never calls history.back() to tidy up, since that would race with the
 * person's next move: an entry that has lost its dialog stays, and Back passes over it.
 */
class Trail {
  private entry: Entry = { place: "", depth: 0, isSpare: false };
  /** What the page does unprompted, or on the browser's behalf, makes no new entry. */
  private isPersonsMove = false;

  constructor(private readonly game: Game) {}

  connect(): void {
    this.game.on("place", ({ name }) => {
      this.arrive(name);
    });
    for (const type of ["pointerdown", "keydown", "click", "drop", "paste"]) {
      addEventListener(type, () => (this.isPersonsMove = true), { capture: true });
    }
    new MutationObserver(this.coverDialog.bind(this)).observe(stage, { childList: true, subtree: true });
    addEventListener("popstate", this.travel.bind(this));
  }

  restore(entry: Entry): void {
    this.game.send("go", entry.place);
    this.write("replaceState", { ...entry, place: this.entry.place });
  }

  private arrive(place: string): void {
    const { depth, isSpare, place: before } = this.entry;
    if (!this.isPersonsMove || isSpare || areSiblings(place, before)) {
      this.write("replaceState", { place, depth, isSpare: false });
    } else {
      this.write("pushState", { place, depth: depth + 1, isSpare: false });
    }
  }

  private coverDialog(): void {
    if (!this.isPersonsMove || this.entry.isSpare || !openDialog()) return;
    this.write("pushState", { ...this.entry, depth: this.entry.depth + 1, isSpare: true });
  }

  private travel(): void {
    const before = this.entry;
    const entry = currentEntry();
    // A link to a fragment has made an entry of its own.
    if (!entry) {
      this.write("replaceState", { ...before, depth: before.depth + 1, isSpare: true });
      return;
    }
    const dialog = openDialog();
    this.isPersonsMove = false;
    if (dialog instanceof HTMLDialogElement) dialog.close();
    else if (dialog) this.game.send("key", "Escape");
    this.restore(entry);
    this.isPersonsMove = true;
    if (!dialog && entry.depth < before.depth && this.entry.place === before.place) history.back();
  }

  private write(method: "pushState" | "replaceState", entry: Entry): void {
    this.entry = entry;
    try {
      history[method](entry, "");
    } catch {
      // Safari refuses more than a hundred in a few seconds. Back then goes further than one step.
    }
  }
}

let restoreAfterReload: (() => void) | undefined;

/** Back and Forward move between tabs and lessons, and Back closes a dialog. A frame leaves its page's history alone. */
export const back: Feature = {
  connect(game) {
    if (window.parent !== window) return;
    const trail = new Trail(game);
    const entry = currentEntry();
    trail.connect();
    if (entry) restoreAfterReload = trail.restore.bind(trail, entry);
  },
  started() {
    restoreAfterReload?.();
  },
};
