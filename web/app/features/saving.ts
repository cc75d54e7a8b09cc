import type { Feature } from "../feature";
import type { Game, Options } from "../game";
import type { NameIn } from "../messages";
import { SavedGame } from "../storage/saved-game";
import { Shelf, formatPrefix } from "../storage/shelf";
import { download } from "./files";

// A link that sets up its own game must not replace the visitor's usual one.
function optionsThatMakeAGame(mode = ""): string[] {
  return ["decks", "rules", ...(/^(play)?$/i.test(mode) ? ["cards", "chips", "seed", "table"] : [])];
}

function prefixes(options: Options): { settings: string; games: string } {
  const owner = options.has("embedded") ? `embed=${encodeURIComponent(options.get("persist") ?? "")}` : "site";
  const names = optionsThatMakeAGame(options.get("mode"));
  const setUp = new URLSearchParams([...options].filter(([name]) => names.includes(name)));
  setUp.sort();
  const settings = `${formatPrefix}${owner}:`;
  return { settings, games: `${settings}game=${setUp.toString()}:` };
}

/** Runs writes, and tells the game whenever they start or stop failing. */
function storageGuard(game: Game): (name: string, write: () => void) => void {
  const failures = new Map<string, NameIn<"Storage">>();
  let reported: NameIn<"Storage"> = "ok";
  return (name, write) => {
    try {
      write();
      failures.delete(name);
    } catch (error) {
      failures.set(name, error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
    }
    const [status = "ok"] = failures.values();
    if (status !== reported) game.send("storage", (reported = status));
  };
}

export const saving: Feature = {
  async connect(game, { options }) {
    if (options.has("embedded") && !options.has("persist")) return;
    const { settings, games } = prefixes(options);
    const guard = storageGuard(game);

    for (const name of ["preferences", "progress"] as const) {
      guard(name, () => {
        const text = localStorage.getItem(settings + name);
        if (text !== null) game.send("stored", name, text);
      });
    }
    // Progress is one person's, whichever tab it was made in, so each tab builds on the latest.
    addEventListener("storage", ({ key, newValue }) => {
      if (key === `${settings}progress` && newValue !== null) game.send("stored", "progress", newValue);
    });
    game.on("store", ({ name, body }) => {
      guard(name, () => {
        localStorage.setItem(settings + name, body);
      });
    });

    const shelf = new Shelf(games);
    const saved = new SavedGame(shelf, guard.bind(undefined, "game"), () => {
      // Tables on one page that share a `persist` name are no news to its reader.
      if (!options.has("embedded")) game.send("storage", "other-tab");
    });
    // Blocked storage has been reported above, and every later save tries again.
    const text = await saved.open().catch(() => undefined);
    if (text) game.send("stored", "game", text);

    const reportDamage = () => {
      if (shelf.damagedSlots().length > 0) game.send("storage", "damaged-kept");
    };
    guard("game", reportDamage);
    game.on("save", ({ name: tail, body: lines }) => {
      saved.append(lines, tail);
    });
    game.on("save-reset", ({ body }) => {
      saved.replace(body);
    });
    game.on("save-damaged", () => {
      saved.setAside();
      guard("game", reportDamage);
    });
    game.on("download-damaged", () => {
      for (const slot of shelf.damagedSlots()) void slot.salvage().then(download.bind(undefined, "damaged-game.bacc"));
    });
    game.on("discard-damaged", () => {
      for (const slot of shelf.damagedSlots()) slot.remove();
    });
  },
};
