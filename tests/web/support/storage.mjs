export const slotPrefix = "natural-nine:1:site:game=:sample:";

/** Settings for `open` that give the profile these localStorage entries. */
export function withStorage(host, entries) {
  const localStorage = Object.entries(entries).map(([name, value]) => ({ name, value }));
  return { storageState: { cookies: [], origins: [{ origin: new URL(host.url).origin, localStorage }] } };
}

export function withSavedGame(host, text) {
  const head = { savedAt: 1, generation: "a", chunks: 0, open: text, tail: "" };
  return withStorage(host, { [`${slotPrefix}head`]: JSON.stringify(head) });
}

export function storedEntries(table) {
  return table.page.evaluate(() => ({ ...localStorage }));
}
