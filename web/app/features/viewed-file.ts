import { fromBase64, toBase64 } from "../base64";
import type { Feature } from "../feature";
import { heldFiles } from "../held-files";
import { keepInTab, keptInTab, mostKeptBytes } from "../storage/tab";

const lineEnd = 10;

/** Replay's file, and the place in it, outlast a reload. */
export const viewedFile: Feature = {
  connect(game) {
    let changes = 0;
    game.on("keep-viewed", ({ name, bytes }) => {
      const change = ++changes;
      const held = heldFiles.get(name) ?? new Blob();
      const keepName = () => keepInTab("viewed", toBase64(bytes.subarray(0, bytes.indexOf(lineEnd))));
      keepName();
      if (bytes.length + held.size > mostKeptBytes) return;
      void new Blob([bytes, held]).arrayBuffer().then((content) => {
        if (change === changes && !keepInTab("viewed", toBase64(new Uint8Array(content)))) keepName();
      });
    });
    game.on("viewed-round", ({ name }) => keepInTab("viewed-round", name));
  },

  started(game, { options }) {
    const kept = options.has("embedded") ? undefined : keptInTab("viewed", fromBase64);
    if (kept) game.send("viewed", keptInTab("viewed-round", String), kept);
  },
};
