/** What an author has chosen. */
export interface Choice {
  attributes: Map<string, string>;
  /** Their own lesson or record, to be written inside the tag. */
  inline?: string;
}

/** Those of these attributes that were chosen, as flags of the `baccarat` command. */
export function flagsFor({ attributes }: Choice, names: string[]): string[] {
  return [...attributes].filter(([name]) => names.includes(name)).flatMap(([name, value]) => [`--${name}`, value]);
}

/** In milliseconds. Half-typed cards are not yet a mistake, so a preview waits. */
export const typingPause = 400;

export function wasTyped(field: EventTarget | null): boolean {
  return field instanceof HTMLElement && field.matches("textarea, input:not([type])");
}
