import { stage } from "../dom";
import { toText } from "../emscripten";
import type { Feature } from "../feature";
import type { Game, Options } from "../game";
import { compileFile } from "../loading";
import { causeOf } from "../text";

// scripts/site/split.mjs makes it. A build that is quick to link has none, and is whole from the start.
const isSplit = "rest.wasm" in SITE_FILES;

let compiling: Promise<WebAssembly.Module> | undefined;
let arriving: Promise<void> | undefined;
let opensOnRest = false;
let hasAskedForRest = false;
let beforeWhole: (() => Promise<void>) | undefined;

/** Whether a page opens on the second part, or has begun to load it since. */
export function needsWhole(): boolean {
  return !isSplit || opensOnRest || hasAskedForRest;
}

/** `work` runs beside the second download, and the program is whole once both have ended. */
export function loadWithRest(work: () => Promise<void>): void {
  beforeWhole = work;
}

/** The modes are those of Download::first in src/app/modes.hpp. A wrong answer would only cost time. */
function opensOnFirstPart(options: Options): boolean {
  const mode = options.get("mode")?.trim().toLowerCase() ?? "";
  const place = (history.state as { place?: unknown } | null)?.place ?? "play";
  const isElsewhere = (!options.has("embedded") && place !== "play") || location.hash.startsWith("#replay=");
  const isBigTable = mode !== "hand" && options.get("table")?.trim().toLowerCase() === "big";
  return ["play", "hand", ""].includes(mode) && !isElsewhere && !isBigTable;
}

/** After a failure, the next call tries again. */
function compiledRest(): Promise<WebAssembly.Module> {
  if (!compiling) {
    compiling = compileFile("rest.wasm");
    compiling.catch(() => (compiling = undefined));
  }
  return compiling;
}

async function joinRest(game: Game): Promise<void> {
  const isLater = !needsWhole();
  hasAskedForRest = true;
  try {
    const [rest] = await Promise.all([compiledRest(), isLater ? beforeWhole?.() : undefined]);
    await game.join(rest);
    const english = WebAssembly.Module.customSections(rest, "catalogue");
    game.send("rest", "arrived", english.map((bytes) => toText(new Uint8Array(bytes))).join(""));
  } catch (error) {
    arriving = undefined;
    game.send("rest", "failed", causeOf(error));
    throw error;
  } finally {
    delete stage.dataset.partial;
  }
}

/** Settles once the whole program is here. After a failure, the next call tries again. */
export function wholeProgram(game: Game): Promise<void> {
  return isSplit ? (arriving ??= joinRest(game)) : Promise.resolve();
}

function loadUnasked(game: Game): void {
  // The game says so where it matters, and offers to try again.
  wholeProgram(game).catch(() => undefined);
}

/** The second download: beside table.wasm if the page opens on it, and otherwise once the first is on show. */
export const parts: Feature = {
  prepare({ options }) {
    opensOnRest = isSplit && !opensOnFirstPart(options);
    if (opensOnRest) void compiledRest();
  },

  async connect(game) {
    if (!isSplit) return;
    stage.dataset.partial = "";
    game.send("rest", "absent");
    game.on("need-rest", () => {
      loadUnasked(game);
    });
    if (opensOnRest) await wholeProgram(game);
  },

  started(game) {
    // After the first picture, which a frame that is out of sight never draws.
    setTimeout(() => {
      loadUnasked(game);
    }, 50);
  },
};
