// The example article listens to its tables, and shows the tag behind each.

import type { Progress, Round } from "../embed/api";
import exampleShoe from "./example-shoe.bacc";

const outcomes = { player: "Player won", banker: "Banker won", tie: "A tie" };

function describeRound({ winner, player, banker }: Round): string {
  return `${outcomes[winner]}, ${Math.max(player.total, banker.total)} to ${Math.min(player.total, banker.total)}.`;
}

function describeProgress({ answered, right }: Progress): string {
  return answered > 0 ? `You have ${right} of ${answered} right.` : "";
}

function markupOf(table: Element): HTMLElement {
  const details = document.createElement("details");
  const summary = Object.assign(document.createElement("summary"), { textContent: "Show the HTML" });
  const code = document.createElement("code");
  code.textContent = table.outerHTML.replace(/^ {10}/gm, "");
  details.append(summary, document.createElement("pre"));
  details.lastElementChild?.append(code);
  return details;
}

for (const table of document.querySelectorAll("baccarat-table")) {
  const caption = table.parentElement?.querySelector("figcaption");
  caption?.append(markupOf(table));
  const output = caption?.querySelector("output");
  if (!output) continue;
  table.addEventListener("baccarat-round", ({ detail }) => (output.value = describeRound(detail)));
  table.addEventListener("baccarat-progress", ({ detail }) => {
    if (detail.kind !== "hand") output.value = describeProgress(detail);
  });
}

// A page opened from disk may not fetch, so there the record goes inline.
const replay = document.getElementById("replay");
if (replay && location.protocol === "file:") {
  replay.removeAttribute("src");
  replay.append(Object.assign(document.createElement("script"), { type: "text/plain", text: exampleShoe }));
}
