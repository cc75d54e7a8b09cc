import { belongsToTable } from "../dom";
import type { Bytes } from "../emscripten";
import type { Feature } from "../feature";
import type { Game } from "../game";
import { hold, keepOnly } from "../held-files";
import { showNotice } from "../notice";
import { tr } from "../text";

export const largestFileMegabytes = 256;
// A browser refuses to read a file again once it has been saved over, as a spreadsheet that is still open often is.
const largestCopiedFile = 32e6;
const mostBytesOfBets = 100_000;
const downloadLifetime = 60_000;

export function download(name: string, content: string | Bytes, rest: Blob[] = []): void {
  const address = URL.createObjectURL(new Blob([content, ...rest], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(address);
  }, downloadLifetime);
}

/** Enough of it for the game to refuse one that is too long. Unlike `text()`, a FileReader heeds a byte-order mark. */
export function textOfBets(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file.slice(0, mostBytesOfBets));
  return new Promise((resolve) => {
    reader.onloadend = () => {
      resolve(typeof reader.result === "string" ? reader.result : "");
    };
  });
}

async function open(game: Game, file: File | undefined): Promise<void> {
  if (!file) return;
  if (file.size > largestFileMegabytes * 1e6) {
    showNotice(tr("page.file_too_big", file.name, largestFileMegabytes));
    return;
  }
  const copy = async () => new Blob([await file.arrayBuffer()]);
  const content = file.size > largestCopiedFile ? file : await copy().catch(() => undefined);
  const text = content && file.size < mostBytesOfBets ? await textOfBets(content) : "";
  if (/^\s*baccarat-bets\b/im.test(text)) game.send("file", file.name, text);
  else if (content) game.send("held-file", file.name, hold(content));
  else showNotice(tr("page.file_unreadable", file.name));
}

function connectDownloads(game: Game): void {
  const parts = new Map<string, Blob[]>();
  game.on("download-part", ({ name, bytes }) => parts.set(name, [...(parts.get(name) ?? []), new Blob([bytes])]));
  game.on("download-cancel", ({ name }) => parts.delete(name));
  game.on("download", ({ name, bytes }) => {
    download(name, bytes, parts.get(name));
    parts.delete(name);
  });
}

function connectPicker(game: Game): void {
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(picker);
  picker.onchange = () => {
    // Cleared so that picking the same file again counts as a change.
    void open(game, picker.files?.[0]).finally(() => (picker.value = ""));
  };
  game.on("pick-file", () => {
    picker.click();
  });
}

function connectDrop(game: Game): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void open(game, file);
  });
}

function connectPaste(game: Game): void {
  addEventListener("paste", ({ target, clipboardData }) => {
    if (!clipboardData || !belongsToTable(target)) return;
    // A spreadsheet copies both its cells and a picture of them.
    const text = clipboardData.getData("text/plain");
    if (!text) void open(game, clipboardData.files[0]);
    else if (!game.sendIfRoom("paste", tr("page.pasted"), text)) showNotice(tr("page.out_of_memory"));
  });
}

export const files: Feature = {
  connect(game) {
    game.on("keep-files", ({ body }) => {
      keepOnly(body.split(" "));
    });
    connectDownloads(game);
    connectPicker(game);
    connectDrop(game);
    connectPaste(game);
  },
};
