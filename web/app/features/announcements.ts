import { byId } from "../dom";
import type { Feature } from "../feature";

// Enough for a whole round dealt at once.
const sentencesKept = 24;

export const announcements: Feature = {
  connect(game) {
    const live = byId("live");
    game.on("announce", ({ body }) => {
      // A new element each time, so that the same sentence twice is spoken twice.
      live.append(Object.assign(document.createElement("p"), { textContent: `${body} ` }));
      if (live.childElementCount > sentencesKept) live.firstElementChild?.remove();
    });
  },
};
