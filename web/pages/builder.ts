// The builder: a form's fields become the attributes of a live table, and then text to copy and files to save.

import { causeOf } from "../app/text";
import { type Choice, typingPause, wasTyped } from "./builder/choice";
import { type DraftField, dropFromDraft, keepInDraft, restoreDraft } from "./builder/draft";
import { ChoiceForm } from "./builder/form";
import { copyButton, copyOutput, showOutput } from "./builder/output";
import { figureHtml, makeFigure, showPicture } from "./builder/picture";
import { onFault, previewFault, showPreview } from "./builder/preview";
import { saveScorm, scormButton } from "./builder/scorm";
import { makeWorksheet, showWorksheet } from "./builder/worksheet";
import { find } from "./shared/find";

const result = find(".result", HTMLElement);
const draftWarning = find("#draft-warning", HTMLElement);
const draftFields = [...document.querySelectorAll<DraftField>("main [name], main textarea")];
const choices = new ChoiceForm(find("#choices", HTMLFormElement), changed);

let typing: number | undefined;
let latest: Choice | undefined;

async function showWhatEngineMakes(choice: Choice): Promise<void> {
  try {
    const [figure, worksheet] = await Promise.all([makeFigure(choice), makeWorksheet(choice)]);
    if (choice !== latest) return;
    showWorksheet(worksheet);
    if (typeof figure === "string") {
      showPicture(undefined, figure);
      return;
    }
    showPicture(figure);
    if (figure) showOutput(choice, figureHtml(figure));
  } catch (error) {
    showPicture(undefined, causeOf(error));
    showWorksheet(undefined, causeOf(error));
  }
}

async function update(): Promise<Choice> {
  clearTimeout(typing);
  choices.showFields(document);
  const choice = (latest = choices.read());
  showPreview(choice);
  showOutput(choice);
  result.dataset.state = "busy";
  await showWhatEngineMakes(choice);
  if (choice === latest) result.dataset.state = "idle";
  return choice;
}

/** Once the table has judged the latest choice. */
async function handOver(give: typeof copyOutput): Promise<void> {
  const choice = await update();
  const fault = await previewFault();
  if (choice === latest) await give(choice, fault);
}

function changed(field: EventTarget | null): void {
  draftWarning.hidden = keepInDraft(draftFields.filter((each) => each === field));
  clearTimeout(typing);
  result.dataset.state = "busy";
  if (wasTyped(field)) typing = window.setTimeout(() => void update(), typingPause);
  else void update();
}

result.addEventListener("input", ({ target }) => {
  changed(target);
});
choices.form.addEventListener("reset", () => {
  dropFromDraft(draftFields.filter((field) => choices.form.contains(field)));
  setTimeout(() => void update());
});
copyButton.addEventListener("click", () => void handOver(copyOutput));
scormButton.addEventListener("click", () => void handOver(saveScorm));
onFault((fault) => {
  choices.markFault(fault);
});
draftWarning.hidden = restoreDraft(draftFields);
void update();
