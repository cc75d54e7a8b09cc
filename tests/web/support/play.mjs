// Steps of play that many tests share.

export const instant = { speed: "instant" };

export async function playRound(table, bet = "Bet on Banker") {
  if (await table.offers("Buy chips: lay")) await table.press("Buy chips: lay");
  await table.press(bet);
  await table.press("Deal");
}

export async function recordOf(table) {
  if (!(await table.offers("Save record"))) await table.press("Menu");
  return (await table.download("Save record")).text;
}

export function countLines(record, start) {
  return record.split("\n").filter((line) => line.startsWith(start)).length;
}
