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

export const safari =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";

/** Takes all the room that is left, under keys that begin with f. */
export function fillStorage(table) {
  return table.frame.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`f${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

/** The title of each game in the open list, once all have been read. */
export async function listedGames(table) {
  await table.frame.getByRole("dialog", { name: "My games" }).waitFor({ state: "attached" });
  await table.frame.waitForFunction(() => !document.getElementById("mirror").textContent.includes("Reading the game"));
  await table.idle();
  return (await table.text()).match(/^([\d,]+ rounds?, .* in chips|A damaged game)$/gm) ?? [];
}

export async function openMyGames(table) {
  await table.press("Menu");
  await table.press("My games");
  return listedGames(table);
}
