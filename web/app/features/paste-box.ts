import type { Feature } from "../feature";
import { tr } from "../text";
import { showTextDialog } from "../text-dialog";

export const pasteBox: Feature = {
  connect(game) {
    game.on("paste-box", () => {
      showTextDialog({
        sentence: tr("page.paste_here"),
        placeholder: tr("page.paste_example").replaceAll("|", "\n"),
        action: tr("page.paste_open"),
        act(text) {
          if (!text.trim()) return tr("page.paste_nothing");
          return game.sendIfRoom("file", tr("page.pasted"), text) ? undefined : tr("page.out_of_memory");
        },
      });
    });
  },
};
