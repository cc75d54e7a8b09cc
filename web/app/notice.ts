import { stage } from "./dom";
import { tr } from "./text";

function button(textContent: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(document.createElement("button"), { textContent, onclick });
}

function showDialog(sentence: string, ...controls: HTMLElement[]): HTMLDialogElement {
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-label", sentence);
  dialog.onclose = () => {
    dialog.remove();
  };
  const close = button(tr("page.close"), () => {
    dialog.close();
  });
  dialog.append(Object.assign(document.createElement("p"), { textContent: sentence }), ...controls, close);
  stage.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A plain dialog for the few things that the page must say itself, perhaps with text to select. */
export function showNotice(sentence: string, selectable?: string): void {
  if (selectable === undefined) {
    showDialog(sentence);
    return;
  }
  const box = Object.assign(document.createElement("textarea"), { value: selectable, readOnly: true, rows: 4 });
  box.setAttribute("aria-label", sentence);
  showDialog(sentence, box);
  box.select();
}

/** A notice with one thing to do about it. */
export function showOffer(sentence: string, action: string, act: () => void): HTMLDialogElement {
  return showDialog(sentence, button(action, act));
}
