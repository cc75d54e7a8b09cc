import type { Feature } from "../feature";
import type { Game, Options } from "../game";
import type { NameIn } from "../messages";
import { Guard } from "../storage/guard";
import { askToKeepStorage, erasure } from "../storage/keeping";
import { type Owner, ownerOf, queryOf } from "../storage/owner";
import { SavedGame } from "../storage/saved-game";
import { Shelf } from "../storage/shelf";
import { Slot, type Snapshot, textOf } from "../storage/slot";
import { keepInTab, keptInTab } from "../storage/tab";

interface Saving {
  game: Game;
  owner: Owner;
  guard: Guard;
  /** To be called when something that a person would miss has been written. */
  onWork: () => void;
}

/** A tab that was frozen, or kept for the Back button, may have missed events, so it also looks when it is shown. */
function watchOtherTabs({ owner }: Saving, look: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(owner.prefix) || (owner.inherited && key.startsWith(owner.inherited))) look();
  });
  document.addEventListener("visibilitychange", look);
  addEventListener("pageshow", look);
}

/** Preferences and progress are one person's, whichever tab they were made in, so each tab builds on the latest. */
function connectStores(saving: Saving): void {
  const { game, owner, guard } = saving;
  const stores: NameIn<"Store">[] = ["preferences", "progress", "bookmarks", "scorecards", "tests", "tournaments"];
  const known = new Map<string, string>();
  const unsaved = new Map<string, string>();
  const read = (name: NameIn<"Store">) => {
    const inherited = owner.inherited ? localStorage.getItem(owner.inherited + name) : null;
    const text = localStorage.getItem(owner.prefix + name) ?? inherited;
    if (text === null || text === known.get(name)) return;
    const [base = "", mine] = [known.get(name), unsaved.get(name)];
    known.set(name, text);
    if (mine === undefined) {
      game.send("stored", name, text);
      return;
    }
    // Neither text may replace the other, so the game makes one of both.
    unsaved.delete(name);
    guard.giveUp(name);
    game.send("stored-apart", name, JSON.stringify({ base, mine, theirs: text }));
  };
  const readAll = () => {
    guard.run("reading", () => {
      stores.forEach(read);
    });
  };
  readAll();
  watchOtherTabs(saving, readAll);
  game.on("store", ({ name, body }) => {
    unsaved.set(name, body);
    const written = guard.run(name, () => {
      localStorage.setItem(owner.prefix + name, body);
      known.set(name, body);
      unsaved.delete(name);
    });
    if (written && name !== "preferences") saving.onWork();
  });
}

/** What is half done outlasts a reload. A page may have several tables, and a tab may go on to another link. */
function connectTabNotes({ game, owner }: Saving, options: Options): void {
  const address = queryOf(options, ["mode", "test", "drill", "seed", "cards", "rules", "decks", "pays", "bets"]);
  const keyOf = (name: string) => `${name}:${owner.prefix}${address}`;
  const notes: NameIn<"TabNote">[] = ["bets", "drill", "shoe", "test"];
  for (const name of notes) {
    const text = keptInTab(keyOf(name), String);
    if (text) game.send("tab-note", name, text);
  }
  game.on("tab-note", ({ name, body }) => keepInTab(keyOf(name), body));
}

/** Resolves once the game has all that it needs to start. */
async function connectGames(saving: Saving): Promise<void> {
  const { game, guard } = saving;
  const shelf = new Shelf(saving.owner);
  const saved = new SavedGame(shelf, guard, (outcome) => {
    saving.onWork();
    shelf.remember(saved.slot);
    if (outcome === "parted") game.send("storage", "parted");
    if (outcome !== "same-slot") sendList();
  });
  const sendList = (entries = shelf.entries()) => {
    const withCurrent = entries.map((entry) =>
      entry.id === saved.slot?.prefix ? { ...entry, current: true, behind: saved.isBehind() } : entry,
    );
    game.send("saved-list", erasure(), JSON.stringify(withCurrent));
  };

  let lastRead: Snapshot | undefined;
  let reading: Promise<void> | undefined;
  const read = async (slot: Slot) => {
    lastRead = undefined;
    let text;
    try {
      text = await textOf((lastRead = slot.snapshot()));
    } catch {
      const remains = await slot.salvage().catch(() => "");
      // It may only have been deleted.
      sendList();
      game.send("saved-unreadable", slot.prefix, remains);
      return;
    }
    game.send("saved-text", slot.prefix, text);
  };

  game.on("save", ({ name: tail, body: lines }) => {
    saved.append(lines, tail);
  });
  game.on("save-reset", ({ body }) => {
    saved.replace(body);
  });
  game.on("list-saved", () => {
    sendList();
  });
  game.on("read-saved", ({ name }) => {
    reading = read(new Slot(name));
  });
  game.on("use-saved", ({ name, body: id }) => {
    saved.use(id ? lastRead : undefined);
    if (name === "chosen") shelf.remember(saved.slot);
    sendList();
  });
  game.on("mark-damaged", ({ name }) => {
    try {
      localStorage.setItem(new Slot(name).damageKey, "");
    } catch {
      // With no room for the mark, the next visit finds the damage again.
    }
  });
  game.on("delete-saved", ({ name }) => {
    new Slot(name).remove();
    guard.retry();
    sendList();
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (key === null || (key.endsWith(":head") && newValue === null)) guard.retry();
  });
  watchOtherTabs(saving, () => {
    // Catching up replays the whole game, so it waits until someone can see the result, or a page can ask for it.
    if (!document.hidden || window.parent !== window) sendList();
  });

  const wantsNewGame = shelf.wantsNewGame();
  sendList(shelf.entries().map((entry) => ({ ...entry, fits: entry.fits && !wantsNewGame })));
  await reading;
}

function warnOfErasure(game: Game, owner: Owner): void {
  const key = `${owner.prefix}told-of-erasure`;
  if (erasure() === "ok" || localStorage.getItem(key) !== null) return;
  game.send("storage", erasure());
  try {
    localStorage.setItem(key, "");
  } catch {
    // The next visit says it again.
  }
}

export const saving: Feature = {
  async connect(game, { options }) {
    // A test is always stored, so that a reload does not restart it.
    const isTest = options.get("mode")?.trim().toLowerCase() === "test";
    if (options.has("embedded") && !options.has("persist") && !isTest) return;
    const owner = ownerOf(options);
    const guard = new Guard((status) => {
      game.send("storage", status);
    });
    let hasWork = false;
    const onWork = () => {
      if (hasWork) return;
      hasWork = true;
      askToKeepStorage();
      warnOfErasure(game, owner);
    };
    connectStores({ game, owner, guard, onWork });
    connectTabNotes({ game, owner, guard, onWork }, options);
    await connectGames({ game, owner, guard, onWork });
  },
};
