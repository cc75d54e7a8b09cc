// Where a student has got to. The school's system keeps it, so that they can go on at any computer.

import { ownerOf } from "../../app/storage/owner";
import { randomName } from "../../app/storage/slot";

// All that SCORM 1.2 promises to keep. The longest paper needs less.
const longestSuspendData = 4096;

/** One of the table's stored texts, which this page can reach because the table is of its own origin. */
export class Place {
  /** For the table's `persist`. Each attempt has its own, so nobody meets another's work in a shared browser. */
  readonly store: string;
  private readonly key: string;
  private text: string;

  constructor(name: "tests" | "bookmarks", suspendData: string) {
    const [, store = `scorm-${randomName()}`, text = ""] = /^1\|(scorm-\w+)\|(.*)$/.exec(suspendData) ?? [];
    this.store = store;
    this.text = text.replaceAll("|", "\n");
    this.key = ownerOf(new Map(Object.entries({ embedded: "1", persist: store }))).prefix + name;
    try {
      if (this.text) localStorage.setItem(this.key, this.text);
    } catch {
      // The table says that it is not saving.
    }
  }

  /** On one line, since some systems change line ends. Neither text has a bar of its own. */
  suspendData(): string {
    try {
      this.text = localStorage.getItem(this.key) ?? this.text;
    } catch {
      // What the system gave stands.
    }
    const heading = `1|${this.store}|`;
    const whole = heading + this.text.replaceAll("\n", "|");
    return whole.length <= longestSuspendData ? whole : heading;
  }

  watch(changed: () => void): void {
    addEventListener("storage", ({ key }) => {
      if (key === this.key) changed();
    });
  }
}
