// The class test on paper, with its answer key.

import { find } from "../shared/find";
import { type Choice, flagsFor } from "./choice";
import { runWithBets } from "./command";

const box = find("#worksheet", HTMLElement);
const status = find("#worksheet-status", HTMLElement);
const links = [...box.querySelectorAll("a")];

/** A whole page of HTML. Nothing for another mode, or for a choice that the preview refuses too. */
export async function makeWorksheet(choice: Choice): Promise<string | undefined> {
  if (choice.attributes.get("mode") !== "test") return undefined;
  const flags = flagsFor(choice, ["test", "seed", "rules", "decks", "pays", "lang"]);
  const made = await runWithBets(choice, ["worksheet", ...flags]);
  return made?.status === 0 ? made.output : undefined;
}

// Links, because a browser may block a window that a script opens. An earlier sheet may still be open in another tab,
// so its address is not revoked.
export function showWorksheet(page?: string, whyNot = "There is no worksheet until the table accepts the test."): void {
  box.hidden = page === undefined;
  status.textContent = page === undefined ? whyNot : "";
  if (page === undefined) return;
  const address = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  for (const link of links) link.href = address;
}
