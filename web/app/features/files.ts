import { belongsToTable } from "../dom";
import type { Bytes } from "../emscripten";
import type { Feature } from "../feature";
import type { Game } from "../game";
import { showNotice } from "../notice";
import { tr } from "../text";

// More would not fit in the game's memory.
export const largestFileMegabytes = 256;
const downloadLifetime = 60_000;

export function download(name: string, content: string | Bytes): void {
  const address = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(address);
  }, downloadLifetime);
}

async function open(game: Game, file: File | undefined): Promise<void> {
  if (!file) return;
  if (file.size > largestFileMegabytes * 1e6) {
    showNotice(tr("page.file_too_big", file.name, largestFileMegabytes));
    return;
  }
  const content = await file.arrayBuffer().catch(() => undefined);
  if (content) game.send("file", file.name, new Uint8Array(content));
  else showNotice(tr("page.file_unreadable", file.name));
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
    void open(game, text ? new File([text], tr("page.pasted")) : clipboardData.files[0]);
  });
}

export const files: Feature = {
  connect(game) {
    game.on("download", ({ name, bytes }) => {
      download(name, bytes);
    });
    connectPicker(game);
    connectDrop(game);
    connectPaste(game);
  },
};
