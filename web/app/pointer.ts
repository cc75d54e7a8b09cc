import { belongsToTable, stage } from "./dom";
import type { Game } from "./game";

// A touch's click follows its release a moment later.
const clickDelay = 700;
// How far a browser moves a touch onto a control nearby, in pixels.
const furthestNudge = 24;

type Offset = [x: number, y: number];

/** Sends the primary pointer to ImGui, whether it lands on the canvas or on a control of the mirror. */
export class Pointer {
  private pressedId?: number;
  private pressed?: { target: EventTarget | null; nudge: Offset };
  private lastRelease?: Event;

  constructor(private readonly game: Game) {
    addEventListener("pointerdown", this.press.bind(this));
    addEventListener("pointermove", this.move.bind(this));
    addEventListener("pointerup", this.release.bind(this));
    addEventListener("pointercancel", this.cancel.bind(this));
    document.documentElement.addEventListener("pointerleave", () => {
      if (this.pressedId === undefined) this.cancel();
    });
    // A touch ends with a mousedown on whatever has come to lie under it, which must not take the focus.
    addEventListener("mousedown", (event) => {
      if (this.lastRelease && event.target !== this.pressed?.target) event.preventDefault();
    });
    const takeKey = () => {
      this.lastRelease = undefined;
      stage.removeAttribute("data-touched");
    };
    addEventListener("keydown", takeKey, { capture: true });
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
    const nudge = nudgeOf(event);
    if ((event.isTrusted && !event.isPrimary) || event.button !== 0 || !nudge) return;
    this.pressedId = event.pointerId;
    stage.toggleAttribute("data-touched", event.pointerType === "touch");
    this.pressed = { target: event.target, nudge };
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
    this.lastRelease = event;
    // As a mouse has done by now. Otherwise the focus is handed on from where it last was, and scrolls there.
    const target = this.pressed?.target;
    if (event.pointerType === "touch" && target instanceof HTMLButtonElement) target.focus({ preventScroll: true });
    this.pressedId = undefined;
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
    const isGesture = action !== "move" || this.pressedId !== undefined;
    const [x, y] = (isGesture ? this.pressed?.nudge : undefined) ?? [0, 0];
    this.game.pointer(action, event.clientX + x, event.clientY + y, event.pointerType === "touch", age);
  }
}

/**
 * How far a press must move to lie on its target, since browsers nudge a touch onto a control nearby. Nothing if it is
 * not the table's, or is one that a screen reader made up, whose position means nothing: there the click counts.
 */
function nudgeOf({ target, clientX, clientY, pointerType }: PointerEvent): Offset | undefined {
  if (!belongsToTable(target)) return undefined;
  if (!(target instanceof HTMLButtonElement)) return [0, 0];
  const { left, right, top, bottom } = target.getBoundingClientRect();
  const into = (place: number, low: number, high: number) =>
    Math.min(Math.max(Math.trunc(place), Math.ceil(low)), Math.ceil(high) - 1) - Math.trunc(place);
  const nudge: Offset = [into(clientX, left, right), into(clientY, top, bottom)];
  return Math.hypot(...nudge) <= (pointerType === "touch" ? furthestNudge : 0) ? nudge : undefined;
}
