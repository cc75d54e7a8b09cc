import { stage } from "./dom";
import { tr } from "./text";

export interface TextDialog {
  sentence: string;
  /** The box is read-only if this is given. */
  text?: string;
  placeholder?: string;
  action: string;
  /** Returns a sentence to show while the dialog stays open, or nothing to close it. */
  act(text: string): Promise<string | undefined> | string | undefined;
}

/** A text box with one action. The canvas has neither a soft keyboard nor a clipboard. */
export function showTextDialog(spec: TextDialog): void {
  const dialog = document.createElement("dialog");
  dialog.className = "text-dialog";
  dialog.setAttribute("aria-label", spec.sentence);
  const box = Object.assign(document.createElement("textarea"), {
    value: spec.text ?? "",
    placeholder: spec.placeholder ?? "",
    readOnly: spec.text !== undefined,
    rows: spec.text === undefined ? 8 : 4,
    spellcheck: false,
    autocapitalize: "off",
  });
  box.setAttribute("aria-label", spec.sentence);
  const status = document.createElement("p");
  status.setAttribute("role", "status");
  const action = Object.assign(document.createElement("button"), { textContent: spec.action });
  action.onclick = async () => {
    const answer = await spec.act(box.value);
    if (answer === undefined) dialog.close();
    else status.textContent = answer;
  };
  const close = Object.assign(document.createElement("button"), { textContent: tr("page.close") });
  close.onclick = () => {
    dialog.close();
  };
  dialog.onclose = () => {
    dialog.remove();
  };
  const sentence = Object.assign(document.createElement("p"), { textContent: spec.sentence });
  dialog.append(sentence, box, action, close, status);
  stage.append(dialog);
  dialog.showModal();
  box.select();
}
