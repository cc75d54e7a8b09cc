import { mirrorRoot } from "../dom";
import type { Feature } from "../feature";
import { forwardKeys } from "../keys";
import { Mirror } from "../mirror/mirror";
import { Pointer } from "../pointer";

/** Pointer, keyboard and assistive technology. A press reaches the game once: as a gesture, or else as `activate`. */
export const input: Feature = {
  connect(game) {
    const mirror = new Mirror();
    const pointer = new Pointer(game);
    forwardKeys(game);
    game.onNodes = mirror.show.bind(mirror);
    game.on("focus", ({ name }) => {
      mirror.focus.moveTo(name);
    });

    addEventListener("click", (event) => {
      const node = mirror.nodeOf(event.target);
      // A download link's click, made during the release, must not be mistaken for the gesture's own.
      if (!node || !(event.target instanceof HTMLButtonElement) || pointer.caused(event)) return;
      game.send("activate", node.id);
    });

    mirrorRoot.addEventListener("input", (event) => {
      const slider = event.target;
      const node = mirror.nodeOf(slider);
      if (!node || !(slider instanceof HTMLInputElement)) return;
      if (node.role === "field") {
        game.send("typed", node.id, slider.value);
        return;
      }
      if (!node.disabled && !pointer.caused(event)) game.send("value", node.id, slider.value);
      slider.valueAsNumber = mirror.nodeOf(slider)?.value ?? 0;
    });

    mirrorRoot.addEventListener("keydown", (event) => {
      const node = mirror.nodeOf(event.target);
      // Safari ends the composition before the Enter that confirms it, and only this code gives that away.
      // eslint-disable-next-line @typescript-eslint/no-deprecated
      if (node?.role !== "field" || event.isComposing || event.keyCode === 229) return;
      if (event.key === "Escape") game.send("key", event.key);
      if (event.key !== "Enter") return;
      // The focus may move to a button, which the same key would then press.
      event.preventDefault();
      game.send("activate", node.id);
    });

    const reportScroll = ({ target }: Event) => {
      const node = mirror.nodeOf(target);
      if (node?.role !== "scroll" || !(target instanceof Element)) return;
      const position = Math.round(target.scrollTop);
      if (position !== node.value) game.send("value", node.id, String(position));
    };
    mirrorRoot.addEventListener("scroll", reportScroll, { capture: true });
    // A control that has just been scrolled into view may be pressed before the scroll event comes.
    const reportScrollFirst = ({ target }: Event) => {
      const area = target instanceof Element ? target.closest(".scroll") : null;
      area?.dispatchEvent(new Event("scroll"));
    };
    mirrorRoot.addEventListener("pointerdown", reportScrollFirst);
  },
};
