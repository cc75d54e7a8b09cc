// The builder: a form's fields become the attributes of a live table, and then HTML to copy.

import type { BaccaratTableElement } from "../embed/api";
import { type Choice, elementSnippet, iframeSnippet } from "../embed/snippets";
import { type DraftField, dropFromDraft, keepInDraft, restoreDraft } from "./builder-draft";

type Field = HTMLInputElement | HTMLSelectElement;

// Half-typed cards are not yet a mistake.
const typingPause = 400;

function find<T extends Element>(selector: string, kind: new () => T): T {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}

const form = find("#choices", HTMLFormElement);
const preview = find("#preview", HTMLElement) as BaccaratTableElement;
const ownLesson = find("#own-lesson textarea", HTMLTextAreaElement);
const sample = find("#sample", HTMLSelectElement);
const handCards = find('[data-modes="hand"] [name="cards"]', HTMLInputElement);
const snippet = find("#snippet", HTMLElement);
const advice = find("#advice", HTMLElement);
const problem = find("#problem", HTMLElement);
const draftWarning = find("#draft-warning", HTMLElement);
const draftFields = [...document.querySelectorAll<DraftField>("main [name], main textarea")];
const picked = (name: string) => find(`[name="${name}"]:checked`, HTMLInputElement).value;

function fieldsInUse(): Field[] {
  return [...form.querySelectorAll<Field>("label:not([hidden]) [name]")];
}

function showFields(): void {
  const mode = picked("mode");
  for (const label of form.querySelectorAll<HTMLElement>("[data-modes]")) {
    label.hidden = !label.dataset.modes?.split(" ").includes(mode);
  }
  const writesOwn = mode === "lesson" && find('[name="lesson"]', HTMLSelectElement).value === "own";
  find("#own-lesson", HTMLElement).hidden = !writesOwn;
  sample.value = [...sample.options].some(({ value }) => value === handCards.value) ? handCards.value : "";
}

function saysSomething(field: Field): boolean {
  if (field instanceof HTMLSelectElement) return !["", "own"].includes(field.value);
  if (field.type === "color") return field.value !== field.defaultValue;
  return field.type === "text" ? field.value.trim() !== "" : field.checked;
}

function readChoice(): Choice {
  const fields = fieldsInUse().filter(saysSomething);
  return {
    attributes: fields.map(({ name, value }) => [name, value.trim()]),
    lesson: ownLesson.closest("[hidden]") ? undefined : ownLesson.value,
  };
}

function showPreview({ attributes, lesson }: Choice): void {
  // A preview has nothing to remember.
  const wanted = new Map(attributes.filter(([name]) => name !== "persist"));
  for (const { name } of form.querySelectorAll<Field>("[name]")) {
    const value = wanted.get(name);
    if (value === undefined) preview.removeAttribute(name);
    else preview.setAttribute(name, value);
  }
  if (preview.textContent !== (lesson ?? "")) preview.textContent = lesson ?? "";
  preview.style.maxWidth = picked("width");
}

function showSnippet(choice: Choice): void {
  const site = new URL(".", location.href);
  // An address on this disk would not survive publishing, and the folder's own name does.
  const onDisk = site.protocol === "file:";
  const folder = onDisk ? site.pathname.split("/").slice(-2).join("/") : site.href;
  const framed = picked("kind") === "iframe";
  if (framed && choice.lesson === undefined) {
    snippet.textContent = iframeSnippet(folder, choice, preview.offsetHeight);
    advice.textContent = "For sites that strip scripts. It has a fixed height and sends no events.";
  } else {
    snippet.textContent = elementSnippet(folder, choice);
    advice.textContent = framed
      ? "A plain iframe cannot hold your own lesson, so this is the tag."
      : "One script line serves all the tables on a page.";
  }
  if (!framed && choice.attributes.some(([name]) => name === "src")) {
    advice.append(" Your page fetches the file, so it must come from your own site or one that sends CORS headers.");
  }
  if (onDisk) {
    advice.append(" Keep the game’s folder beside your page.");
  } else if (["localhost", "127.0.0.1"].includes(site.hostname)) {
    advice.append(" This address works on your computer only: to publish, copy the game’s folder to your site.");
  }
}

function showProblem(message = "", attribute?: string): void {
  problem.textContent = message;
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  const field = fieldsInUse().find(({ name }) => name === attribute);
  (field?.value === "own" ? ownLesson : field)?.setAttribute("aria-invalid", "true");
}

let typing: number | undefined;

function update(): void {
  clearTimeout(typing);
  showFields();
  const choice = readChoice();
  showPreview(choice);
  showSnippet(choice);
}

async function copySnippet(): Promise<void> {
  update();
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    advice.textContent = "Copied. Paste it into your page.";
  } catch {
    getSelection()?.selectAllChildren(snippet);
    advice.textContent = "The clipboard is not available here. The HTML is selected, ready for you to copy.";
  }
}

addEventListener("input", ({ target }) => {
  if (target === sample) handCards.value = sample.value;
  const changed = target === sample ? handCards : target;
  draftWarning.hidden = keepInDraft(draftFields.filter((field) => field === changed));
  if (target === ownLesson || (target instanceof HTMLInputElement && target.type === "text")) {
    clearTimeout(typing);
    typing = window.setTimeout(update, typingPause);
  } else {
    update();
  }
});
form.addEventListener("reset", () => {
  dropFromDraft(draftFields.filter((field) => form.contains(field)));
  setTimeout(update);
});
find("#copy", HTMLElement).addEventListener("click", () => void copySnippet());
preview.addEventListener("baccarat-ready", () => {
  showProblem();
});
preview.addEventListener("baccarat-error", ({ detail }) => {
  showProblem(detail.message, detail.attribute);
});
draftWarning.hidden = restoreDraft(draftFields);
update();
