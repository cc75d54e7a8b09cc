import type { Feature } from "../feature";
import { showNotice } from "../notice";
import { tr } from "../text";

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Frames and pages served over plain HTTP often have no clipboard.
    showNotice(tr("page.copy_by_hand"), text);
  }
}

export const clipboard: Feature = {
  connect(game) {
    game.on("copy", ({ body }) => void copyText(body));
  },
};
