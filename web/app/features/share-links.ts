import type { Feature } from "../feature";
import type { Game } from "../game";
import { tr } from "../text";
import { showTextDialog } from "../text-dialog";
import { jobEnded } from "./jobs";

// What follows it is made and read by src/import/text/link.cpp.
const marker = "#replay=";

async function openFragment(game: Game): Promise<void> {
  const fragment = location.hash;
  if (!fragment.startsWith(marker)) return;
  game.send("file", tr("page.shared"), fragment);
  await jobEnded("history");
  // Left in the address, it would take every reload away from the game.
  if (location.hash === fragment) history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
}

async function copy(link: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(link);
    return tr("page.link_copied");
  } catch {
    return tr("page.link_not_copied");
  }
}

export const shareLinks: Feature = {
  connect(game) {
    game.on("share", ({ body }) => {
      // The query may hold a seed, or options that would change the reader's own game.
      const page = location.href.replace(/[?#].*/, "");
      const sentence = body.startsWith(marker) ? tr("page.link_here") : tr("page.challenge_here");
      showTextDialog({ sentence, text: page + body, action: tr("page.link_copy"), act: copy });
    });
  },
  started(game) {
    void openFragment(game);
    addEventListener("hashchange", () => {
      void openFragment(game);
    });
  },
};
