/** Waits until the table shows this text, and has nothing more to draw. */
export async function shows(table, text) {
  await table.frame.locator("#mirror").getByText(text).first().waitFor({ state: "attached" });
  await table.idle();
}

/** Gives a file to the viewer's "Open a file". */
export async function pick(table, content, name = "hands.csv") {
  const [chooser] = await Promise.all([table.page.waitForEvent("filechooser"), table.press("Open a file")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}
