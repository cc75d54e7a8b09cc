// The page that marks a class's tests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { call, heard, useAuthorSite } from "./support/embedding.mjs";
import { sizes } from "./support/harness.mjs";
import { openOurs, overflows, saved } from "./support/our-pages.mjs";

const browser = useAuthorSite();
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const cellsOf = (page, kind) =>
  page.$$eval(`[data-kind=${kind}] tbody tr`, (rows) =>
    rows.map((row) => [...row.cells].map(({ textContent }) => textContent)),
  );

/** Gives one answer to every question. */
async function sit(name, answer) {
  const { page } = await browser.openPage(
    '<baccarat-table mode="test" seed="7" test="drills=draw rows=7 questions=4"></baccarat-table>',
  );
  const send = (command) => call(page, "baccarat-table", "send", command);
  await send(`start ${name}`);
  for (let question = 1; question <= 4; question++) await send(`choose ${answer}`);
  await send("finish");
  const [{ detail }] = await heard(page, "progress");
  await page.close();
  return detail.hand_in;
}

test("chosen, dropped and pasted answers become one table and one CSV, and a bad file is named", async () => {
  const [zoe, bold, formula] = [
    await sit("Zoë", "Stands"),
    await sit('<b>"B", Jr', "Draws"),
    await sit("=1+1", "Stands"),
  ];
  const { page } = await openOurs(browser, "results.html", { size: sizes.small });
  await page.getByText("cannot stop a determined cheat").waitFor();
  const chooser = page.getByLabel("Choose their files");
  await chooser.setInputFiles([
    file("answers.txt", Buffer.from(`\ufeff${zoe}\r\n`, "utf16le")),
    file("--help", "Sorry"),
  ]);
  await page.getByText("1 paper is marked.").waitFor();
  assert.match(await page.getByRole("alert").textContent(), /^--help: There are no answers/);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "answers.txt"));
    return transfer;
  }, bold);
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  await page.getByLabel("Or paste").fill(`Dear teacher,\n${formula}\nand Zoë's again: ${zoe}`);
  await page.getByText("3 papers are marked.").waitFor();
  await page.reload();
  await page.getByText("3 papers are marked.").waitFor();
  assert.deepEqual(
    (await cellsOf(page, "student")).map((cells) => cells.slice(0, 3)),
    [
      ['<b>"B", Jr', "0", "no"],
      ["'=1+1", "100", "yes"],
      ["Zoë", "100", "yes"],
    ],
  );
  const [topic, percent, , , missedBy] = (await cellsOf(page, "weak"))[0];
  assert.match(topic, /^Banker 7/);
  assert.deepEqual([percent, missedBy], ["66", '<b>"B", Jr']);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
  assert.equal(await overflows(page), false);

  const { name, bytes } = await saved(page.getByRole("button", { name: "Save the CSV" }));
  assert.equal(name, "class-results.csv");
  assert.match(bytes.toString(), /^\ufeffkind,name,[^]*\r\nstudent,Zoë,4,4,100,yes,[^]*\r\nweak,/);

  await page.getByRole("button", { name: "Start again" }).click();
  await page.getByRole("button", { name: "Save the CSV" }).waitFor({ state: "hidden" });
  assert.deepEqual([await page.getByRole("table").count(), await page.getByRole("alert").textContent()], [0, ""]);
  await page.reload();
  assert.equal(await page.getByLabel("Or paste").inputValue(), "");

  await chooser.setInputFiles([file("long.txt", `${zoe}\n${"Dear teacher,\n".repeat(120_000)}`)]);
  await page.getByText("1 paper is marked.").waitFor();
  assert.match(await page.getByRole("alert").textContent(), /cannot be kept through a reload/);
});
