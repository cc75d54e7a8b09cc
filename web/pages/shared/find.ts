/** An element that the page is known to have. */
export function find<T extends Element>(selector: string, kind: new () => T, scope: ParentNode = document): T {
  const element = scope.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** The value of a group of radio buttons. */
export const picked = (name: string) => find(`[name="${name}"]:checked`, HTMLInputElement).value;
