// The live table, and its complaint if it has one.

import type { BaccaratTableElement, Fault } from "../../embed/api";
import { find, picked } from "../shared/find";
import type { Choice } from "./choice";

export const preview = find("#preview", HTMLElement) as BaccaratTableElement;
const problem = find("#problem", HTMLElement);
let shown = ["mode", "cards"];
let fault: Fault | undefined;
let listener: ((fault?: Fault) => void) | undefined;
/** The table has no complaint about empty text: it offers its own lessons, or asks for a file. */
let emptiness: Fault | undefined;

const emptyLesson = { attribute: "lesson", message: "Your lesson is empty. Write one, or choose one of ours." };
const emptyRecord = { attribute: "src", message: "There is nothing to replay. Paste a record, or choose a file." };

export function showPreview({ attributes, inline }: Choice): void {
  // A preview has nothing to remember.
  const wanted = [...attributes].filter(([name]) => name !== "persist");
  for (const name of shown) if (!attributes.has(name)) preview.removeAttribute(name);
  for (const [name, value] of wanted) preview.setAttribute(name, value);
  shown = wanted.map(([name]) => name);
  // The element counts lines from the one after its tag.
  const text = inline === undefined ? "" : `\n${inline}`;
  if (preview.textContent !== text) preview.textContent = text;
  preview.style.maxWidth = picked("width");
  emptiness = inline?.trim() === "" ? (attributes.get("mode") === "lesson" ? emptyLesson : emptyRecord) : undefined;
  showFault(fault);
}

/** Waits for the table to take up what it was last given. */
export async function previewFault(): Promise<Fault | undefined> {
  // It notices a change of its text a moment later.
  await Promise.resolve();
  return preview.ready.then(
    () => emptiness,
    () => emptiness ?? fault,
  );
}

function showFault(latest?: Fault): void {
  fault = latest;
  const message = (emptiness ?? fault)?.message ?? "";
  // An alert that is written again is read out again.
  if (problem.textContent !== message) problem.textContent = message;
  listener?.(emptiness ?? fault);
}

export function onFault(listen: typeof listener): void {
  listener = listen;
}

preview.addEventListener("baccarat-ready", () => {
  showFault();
});
preview.addEventListener("baccarat-error", ({ detail }) => {
  showFault(detail);
});
