// Runs in the browser. TypeScript checks it against the package's types.

import { useSite } from "natural-nine";
import { deal } from "natural-nine/engine";

if (location.search === "?copy") useSite("copy");

const table = document.createElement("baccarat-table");
table.setAttribute("cards", "9H 8C 2S 7D 4D 2H");
table.setAttribute("speed", "instant");
document.addEventListener("baccarat-round", ({ detail }) => {
  document.querySelector("output")?.append(`${detail.winner} ${detail.bets[0].net_cents}`);
});
document.body.prepend(table);
document.body.append(`The engine says ${(await deal("K 9 8 K")).banker.total}.`);
for (const command of ["buy 100", "bet banker 50", "deal"]) await table.send(command);

export function misuse() {
  // @ts-expect-error A command is text.
  return table.send(25);
}
