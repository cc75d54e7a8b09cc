// What should outlast a reload, and go with the tab. Several copies of the site may share an origin.

import { formatPrefix } from "./owner";

/** As base 64 this leaves room in the smallest store that browsers give. */
export const mostKeptBytes = 1_500_000;

const keyOf = (name: string) => `${formatPrefix}tab=${location.pathname.replace(/[^/]*$/, "")}:${name}`;

/** False where storage is blocked or full, and then nothing older is left under that name. */
export function keepInTab(name: string, text: string): boolean {
  try {
    sessionStorage.removeItem(keyOf(name));
    sessionStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}

/** Gives nothing if storage is blocked, or if `read` throws. */
export function keptInTab<Kept>(name: string, read: (text: string) => Kept): Kept | undefined {
  try {
    const text = sessionStorage.getItem(keyOf(name));
    return text ? read(text) : undefined;
  } catch {
    return undefined;
  }
}
