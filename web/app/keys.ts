import { belongsToTable } from "./dom";
import type { Game } from "./game";

const scrollKeys = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"];

function controlUses(control: Element, key: string): boolean {
  if (control.matches("button") && (key === "Enter" || key === " ")) return true;
  if (control.matches("input")) return [...scrollKeys, "ArrowLeft", "ArrowRight"].includes(key);
  return control.closest(".scroll") !== null && [...scrollKeys, " "].includes(key);
}

/** Passes on the keys that the focused control leaves alone. No key is ever kept from the browser. */
export function forwardKeys(game: Game): void {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.altKey || event.metaKey || key === "Tab" || key === "Shift") return;
    // Holding a key may step through a replay, but must not go on betting.
    if (event.repeat && !key.startsWith("Arrow")) return;
    if (target instanceof Element && belongsToTable(target) && !controlUses(target, key)) game.send("key", key);
  });
}
