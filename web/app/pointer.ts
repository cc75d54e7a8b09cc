import { belongsToTable } from "./dom";
import type { Game } from "./game";

// A touch's click follows its release a moment later.
const clickDelay = 700;

/** Sends the primary pointer to ImGui, whether it lands on the canvas or on a control of the mirror. */
export class Pointer {
  private pressedId?: number;
  private lastRelease?: Event;

  constructor(private readonly game: Game) {
    addEventListener("pointerdown", this.press.bind(this));
    addEventListener("pointermove", this.move.bind(this));
    addEventListener("pointerup", this.release.bind(this));
    addEventListener("pointercancel", this.cancel.bind(this));
    document.documentElement.addEventListener("pointerleave", () => {
      if (this.pressedId === undefined) this.cancel();
    });
    addEventListener("keydown", () => (this.lastRelease = undefined), { capture: true });
  }

  /** Whether a `click` or `input` event merely echoes a gesture that ImGui has been given. */
  caused(event: Event): boolean {
    if (this.pressedId !== undefined) return true;
    const release = this.lastRelease;
    if (event.type === "click") this.lastRelease = undefined;
    return release?.isTrusted === event.isTrusted && event.timeStamp - release.timeStamp < clickDelay;
  }

  private press(event: PointerEvent): void {
    this.lastRelease = undefined;
    // A second finger begins a pinch.
    if (this.pressedId !== undefined) this.cancel();
    if ((event.isTrusted && !event.isPrimary) || event.button !== 0 || !landsOnTable(event)) return;
    this.pressedId = event.pointerId;
    this.forward("press", event);
  }

  private move(event: PointerEvent): void {
    if (event.pointerId === this.pressedId) {
      // The button came up where we could not see it.
      if (event.pointerType === "mouse" && event.buttons === 0) this.cancel();
      else this.forward("move", event);
    } else if (this.pressedId === undefined && event.pointerType !== "touch" && belongsToTable(event.target)) {
      this.forward("move", event);
    }
  }

  private release(event: PointerEvent): void {
    if (event.pointerId !== this.pressedId) return;
    this.pressedId = undefined;
    this.lastRelease = event;
    this.forward("release", event);
    // A lifted finger hovers over nothing.
    if (event.pointerType === "touch") this.cancel();
  }

  private cancel(): void {
    this.pressedId = undefined;
    this.game.pointer("cancel");
  }

  private forward(action: "move" | "press" | "release", event: PointerEvent): void {
    const age = Math.max(performance.now() - event.timeStamp, 0);
    this.game.pointer(action, event.clientX, event.clientY, event.pointerType === "touch", age);
  }
}

// Screen readers make up pointer events whose position means nothing, and browsers nudge a touch onto a control
// nearby. In both cases it is the click that counts.
function landsOnTable({ target, clientX: x, clientY: y }: PointerEvent): boolean {
  if (!belongsToTable(target)) return false;
  if (!(target instanceof HTMLButtonElement)) return true;
  const box = target.getBoundingClientRect();
  const [column, row] = [Math.trunc(x), Math.trunc(y)];
  return column >= box.left && column < box.right && row >= box.top && row < box.bottom;
}
