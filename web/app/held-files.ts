// Memory that wasm has taken is never given back, so a user's file stays here, and jobs read it in pieces.

const files = new Map<string, Blob>();
let count = 0;

export const heldFiles: ReadonlyMap<string, Blob> = files;

/** Gives the key by which the game knows it. */
export function hold(file: Blob): string {
  const key = String(++count);
  files.set(key, file);
  return key;
}

export function keepOnly(keys: string[]): void {
  for (const key of files.keys()) if (!keys.includes(key)) files.delete(key);
}
