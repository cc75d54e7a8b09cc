import { mirrorRoot } from "../dom";

const focusable = 'button, input, [tabindex="0"]';

function idOf(element: Element | null): string | undefined {
  return element instanceof HTMLElement ? element.dataset.node : undefined;
}

/** Keeps the focus somewhere sensible as nodes come and go, and never takes it from outside the table. */
export class FocusKeeper {
  private dialog?: string;
  private dialogOpener?: string;

  constructor(private readonly find: (id: string) => HTMLElement | undefined) {}

  moveTo(id: string): void {
    const element = this.find(id);
    const active = document.activeElement;
    if (element && document.hasFocus() && (active === document.body || mirrorRoot.contains(active))) focus(element);
  }

  around(fallback: string | undefined, change: () => void): void {
    const active = document.activeElement;
    const focused = idOf(active);
    const controls = focused === undefined ? [] : [...mirrorRoot.querySelectorAll(focusable)];
    change();

    const dialog = idOf(mirrorRoot.querySelector('[role="dialog"]'));
    const previousDialog = this.dialog;
    this.dialog = dialog;
    if (dialog !== undefined && dialog !== previousDialog) {
      if (previousDialog === undefined) this.dialogOpener = focused;
      this.moveTo(dialog);
      return;
    }
    if (focused === undefined || document.activeElement === active) return;

    // Best is the same node, then the control that opened a dialog now closed, then the fallback that the node
    // named, then the nearest survivor.
    const place = controls.findIndex((control) => control === active);
    const nearest = [...controls.slice(place + 1), ...controls.slice(0, place + 1).reverse()].map(idOf);
    const successor = controls[place - 1]?.isConnected ? nextControl(controls[place - 1]) : undefined;
    const opener = previousDialog !== dialog ? this.dialogOpener : undefined;
    const first = idOf(mirrorRoot.querySelector(focusable));
    const best = [focused, opener, fallback, successor, ...nearest, first].find(
      (id) => id !== undefined && this.find(id),
    );
    if (best !== undefined) this.moveTo(best);
  }
}

// Often a new control that has taken the old one's place.
function nextControl(control: Element | undefined): string | undefined {
  const controls = [...mirrorRoot.querySelectorAll(focusable)];
  return idOf(controls[controls.findIndex((other) => other === control) + 1] ?? null);
}

function focus(element: HTMLElement): void {
  if (!element.matches(focusable)) element.tabIndex = -1;
  // Scrolling is left to the browser only inside our own scroll areas: otherwise it could move a host page.
  element.focus({ preventScroll: true });
  const area = element.parentElement?.closest(".scroll");
  if (!area) return;
  const [inner, outer] = [element.getBoundingClientRect(), area.getBoundingClientRect()];
  area.scrollTop += Math.min(inner.top - outer.top, Math.max(inner.bottom - outer.bottom, 0));
}
