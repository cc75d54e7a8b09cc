import { stage } from "./dom";
import { tr } from "./text";

/** A plain dialog for the few things that the page must say itself, perhaps with text to select. */
export function showNotice(sentence: string, selectable?: string): void {
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-label", sentence);
  dialog.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  const box = Object.assign(document.createElement("textarea"), { value: selectable, readOnly: true, rows: 4 });
  box.setAttribute("aria-label", sentence);
  if (selectable !== undefined) dialog.append(box);
  const close = Object.assign(document.createElement("button"), { textContent: tr("page.close") });
  close.onclick = () => {
    dialog.close();
  };
  dialog.onclose = () => {
    dialog.remove();
  };
  dialog.append(close);
  stage.append(dialog);
  dialog.showModal();
  box.select();
}
