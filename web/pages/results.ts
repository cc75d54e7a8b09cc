// `baccarat results` for a teacher with no terminal.

import { fromBase64, toBase64 } from "../app/base64";
import { keepInTab, keptInTab, mostKeptBytes } from "../app/storage/tab";
import { causeOf } from "../app/text";
import { showMarks } from "./results/marks";
import { loadEngine } from "./shared/engine";
import { find } from "./shared/find";
import { saveFile } from "./shared/save";

const typingPause = 400;
const largestFile = 32_000_000;

const chooser = find("#files", HTMLInputElement);
const codes = find("#codes", HTMLTextAreaElement);
const saveButton = find("#save", HTMLButtonElement);
const status = find("#status", HTMLElement);
const problems = find("#problems", HTMLElement);

const files = new Map<string, Uint8Array>();
let unread: string[] = [];
let csv = "";
let changes = 0;
let typing: number | undefined;

function show(output: string, errors: string): void {
  csv = output;
  const marked = showMarks(csv);
  saveButton.hidden = marked === 0;
  status.textContent = marked ? `${marked === 1 ? "1 paper is" : `${marked} papers are`} marked.` : "";
  problems.textContent = [...unread, errors].join("\n").trim();
}

/** False if a reload would lose something. */
function keep(): boolean {
  const size = [...files.values()].reduce((sum, { length }) => sum + length, codes.value.length);
  const fits = size <= mostKeptBytes;
  const kept = fits ? JSON.stringify([codes.value, [...files].map(([name, bytes]) => [name, toBase64(bytes)])]) : "";
  return (keepInTab("results", kept) && fits) || size === 0;
}

function restore(text: string): void {
  const [pasted, entries] = JSON.parse(text) as [string, [string, string][]];
  codes.value = pasted;
  for (const [name, content] of entries) files.set(name, fromBase64(content));
  void mark();
}

async function mark(): Promise<void> {
  const change = ++changes;
  const isKept = keep();
  const given = new Map<string, string | Uint8Array>(files);
  if (codes.value.trim()) given.set(freeName("Pasted text"), codes.value);
  let outcome = { output: "", errors: "" };
  try {
    if (given.size) {
      status.textContent = "Marking…";
      outcome = await (await loadEngine()).execute(["results", "--", ...given.keys()], Object.fromEntries(given));
    }
  } catch (error) {
    outcome.errors = causeOf(error);
  }
  if (!isKept) outcome.errors += "\nThese answers cannot be kept through a reload, so save the CSV first.";
  if (change === changes) show(outcome.output, outcome.errors);
}

/** Students' files often have the same name, and to the command "-" is no file. */
function freeName(name: string): string {
  let free = name;
  for (let copy = 2; files.has(free) || free === "-"; copy++) free = `${name} (${copy})`;
  return free;
}

async function add(chosen: File[]): Promise<void> {
  for (const file of chosen) {
    // A folder can be dropped, and cannot be read.
    const bytes = file.size <= largestFile && (await file.arrayBuffer().catch(() => undefined));
    if (bytes) files.set(freeName(file.name), new Uint8Array(bytes));
    else unread.push(`${file.name} could not be read. It may be a folder, or too large to be answers.`);
  }
  await mark();
}

chooser.addEventListener("change", () => {
  void add([...(chooser.files ?? [])]);
  // What is chosen next is added, even if it has the same name.
  chooser.value = "";
});
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const dropped = [...(event.dataTransfer?.files ?? [])];
  if (!dropped.length) return;
  event.preventDefault();
  void add(dropped);
});
codes.addEventListener("input", () => {
  clearTimeout(typing);
  typing = window.setTimeout(() => void mark(), typingPause);
});
find("form", HTMLFormElement).addEventListener("reset", () => {
  files.clear();
  unread = [];
  setTimeout(() => void mark());
});
saveButton.addEventListener("click", () => {
  // Without the byte-order mark, Excel misreads any name that is not ASCII.
  saveFile("class-results.csv", new Blob([csv.replace(/^\ufeff?/, "\ufeff")], { type: "text/csv" }));
});
keptInTab("results", restore);
