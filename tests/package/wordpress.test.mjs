// The plugin's zip in a real WordPress: an Author posts, and a reader plays.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { afterEach, test } from "node:test";
import { call, heard, recordEvents, stepThrough, tableIn, workedHand } from "../web/support/embedding.mjs";
import { useBrowser } from "../web/support/harness.mjs";
import { waitFor } from "../web/support/processes.mjs";
import { packageFile, version } from "./support.mjs";
import { useWordPress } from "./wordpress/site.mjs";

const browser = useBrowser();
const site = useWordPress(packageFile("-wordpress.zip"));
const hand = `[baccarat mode="hand" cards="${workedHand}"]`;
const block = (name, html) => `<!-- wp:${name} -->\n${html}\n<!-- /wp:${name} -->\n\n`;
let elsewhere = [];

async function visit(address, settings) {
  const blank = { url: "about:blank", wait: false, init: recordEvents, reducedMotion: "reduce" };
  const { page, errors } = await browser.open({ ...blank, ...settings });
  // The editor asks WordPress for settings that an Author may not read.
  page.on("console", (message) => {
    if (message.text().includes("status of 403") && message.location().url.includes("rest_route")) errors.pop();
  });
  await page.route(
    (url) => url.origin !== site.url,
    (route) => {
      elsewhere.push(route.request().url());
      return route.abort();
    },
  );
  await page.route("**/favicon.ico", (route) => route.fulfill({ body: "" }));
  await page.goto(address);
  return page;
}

async function read(content, { query = "", ...settings } = {}) {
  return visit((await site.publish(content)).link + query, settings);
}

/** Logs in as the Author, and opens a new post. */
async function openEditor() {
  const newPost = encodeURIComponent(`${site.url}/wp-admin/post-new.php`);
  const page = await visit(`${site.url}/wp-login.php?redirect_to=${newPost}`);
  // The page empties and focuses its fields a moment after it loads.
  await page.locator("#user_login:focus").fill("author");
  await page.locator("#user_pass").fill(site.authorsPassword);
  await page.locator("#wp-submit").click();
  return page;
}

/** Newer editors show the post in a frame. */
async function previewIn(page) {
  const canvas = await waitFor("the block", async () => {
    for (const frame of page.frames()) if (await frame.locator("baccarat-table").count()) return frame;
  });
  return { canvas, state: () => call(canvas, "baccarat-table", "state").catch(({ message }) => ({ message })) };
}

/** Less `site`, which must always be the plugin's own. */
async function attributesOfTables(page) {
  const tables = await page.$$eval("baccarat-table", (all) =>
    all.map((table) => Object.fromEntries([...table.attributes].map(({ name, value }) => [name, value]))),
  );
  return tables.map(({ site: folder, ...others }) => {
    assert.equal(folder, `${site.url}/wp-content/plugins/natural-nine/site/`);
    return others;
  });
}

afterEach(() => {
  assert.deepEqual(elsewhere, []);
  elsewhere = [];
  assert.doesNotMatch(site.log(), /natural-nine\//);
});

test("the plugin has its version and notices, and none of the copies for pages on disk", () => {
  const header = readFileSync(path.join(site.pluginFolder, "natural-nine.php"), "utf8");
  assert.equal(/Version: +(\S+)/.exec(header)[1], version);
  const files = readdirSync(path.join(site.pluginFolder, "site"));
  assert.deepEqual(
    ["NOTICES.txt", "embed.js", "packed", "natural-nine.html"].filter((name) => files.includes(name)),
    ["NOTICES.txt", "embed.js"],
  );
});

test("the plugin and its readme have the headers of the plugin directory, and agree on them", () => {
  const [plugin, readme] = ["natural-nine.php", "readme.txt"].map((name) => {
    const lines = readFileSync(path.join(site.pluginFolder, name), "utf8").matchAll(/^(?: \* )?([\w ]+): +(.+)/gm);
    return Object.fromEntries([...lines].map(([, header, value]) => [header, value]));
  });
  for (const header of ["Plugin Name", "Description", "Author"]) assert.ok(plugin[header], header);
  for (const header of ["Requires at least", "Requires PHP", "License", "License URI"]) {
    assert.ok(plugin[header], header);
    assert.equal(readme[header], plugin[header]);
  }
  assert.equal(plugin["Text Domain"], path.basename(site.pluginFolder));
  assert.equal(plugin["Update URI"], undefined);
  assert.equal(readme["Stable tag"], version);
  assert.match(readme["Tested up to"], /^\d+\.\d$/);
});

test("an Author's tag and script are stripped, and a post with no shortcode loads nothing of ours", async () => {
  const page = await read('<script src="embed.js"></script><baccarat-table mode="odds"></baccarat-table>Words');
  assert.doesNotMatch(await page.content(), /<baccarat-table|embed\.js/);
});

test("an Author's shortcode plays a hand to its end", async () => {
  const page = await read(block("shortcode", hand) + block("paragraph", '<p>[baccarat mode="odds"]</p>'));
  await stepThrough(await tableIn(page, "[mode=hand]"));
  assert.equal((await heard(page, "round"))[0].detail.winner, "banker");
  assert.match(await (await tableIn(page, "[mode=odds]")).text(), /14\.36/);
  assert.equal(await page.locator('script[src*="embed.js"]').count(), 1);
  assert.deepEqual(await heard(page, "error"), []);
});

test("an Author adds the block in the editor, sees it live, publishes, and finds it as it was", async () => {
  const page = await openEditor();
  await page
    .getByRole("button", { name: /block inserter/i })
    .first()
    .click();
  await page.getByRole("searchbox").fill("baccarat");
  await page.getByRole("option", { name: "Baccarat" }).click();
  let preview = await previewIn(page);
  const shows = (pattern) => waitFor(`${pattern}`, async () => pattern.test(JSON.stringify(await preview.state())));
  await shows(/"mode":"hand".*"9H"/);
  await page
    .getByRole("button", { name: /block inserter/i })
    .first()
    .click();

  const sidebar = page.getByRole("button", { name: "Settings", exact: true });
  if ((await sidebar.getAttribute("aria-pressed")) !== "true") await sidebar.click();
  const form = page.getByRole("form", { name: "Table settings" });
  const cards = form.getByRole("textbox", { name: /^Cards/ });
  await cards.press("End");
  await cards.press("Backspace");
  await cards.pressSequentially("Z\n");
  await form.locator('[name="cards"][aria-invalid]').waitFor();
  await form.getByLabel("Start from").selectOption("A tie");
  await shows(/"QH"/);

  const words = `It's "5 < 6" > 2 -- &amp; [baccarat] \\ <b>李</b>`;
  const lesson = `baccarat-lesson 1\ntitle Mine\n\nsay ${words}`;
  await form.getByRole("radio", { name: "Lesson" }).check();
  await form.locator("[name=lesson]").selectOption("own");
  await form.getByLabel("Your lesson").fill(lesson);
  await form.getByLabel("Remember").check();
  await shows(/"name":"Mine"/);
  await page.getByRole("button", { name: "Publish", exact: true }).click();
  await page.locator(".editor-post-publish-panel").getByRole("button", { name: "Publish", exact: true }).click();
  const link = await page
    .getByRole("link", { name: /^View Post\b/ })
    .first()
    .getAttribute("href");

  const post = await visit(link);
  assert.equal((await call(post, "baccarat-table", "state")).text, words);
  assert.deepEqual(await attributesOfTables(post), [{ mode: "lesson", persist: "" }]);

  await page.reload();
  preview = await previewIn(page);
  assert.equal((await preview.state()).text, words);
  await preview.canvas.locator('[data-type="natural-nine/table"]').click();
  assert.equal(await form.getByLabel("Your lesson").inputValue(), lesson);
  await form.getByRole("radio", { name: "Class test" }).check();
  await shows(/"mode":"test"/);
  await page.getByRole("button", { name: "Undo", exact: true }).click();
  await shows(/"name":"Mine"/);
  assert.equal(await form.getByRole("radio", { name: "Lesson" }).isChecked(), true);
});

test("a block passes only the element's attributes, whatever its comment holds", async () => {
  const choices = { mode: "odds", onclick: "a", site: "/b/", src: "javascript:c", cards: ["9H"], felt: '"><i>' };
  const blocks = [
    { choices, align: "wide" },
    { choices: "hand", text: 5 },
  ];
  const post = blocks.map((each) => `<!-- wp:natural-nine/table ${JSON.stringify(each)} /-->`).join("");
  const page = await read(post, { javaScriptEnabled: false });
  const [odd, unreadable] = await attributesOfTables(page);
  assert.deepEqual(Object.keys(odd), ["mode", "felt"]);
  assert.deepEqual(unreadable, { mode: "hand", cards: workedHand });
  assert.equal(await page.locator(".alignwide > baccarat-table:not(:has(i))").count(), 1);
});

test("a table plays when a cache plugin has joined embed.js to other scripts, or put it in the page", async () => {
  for (const cache of ["joined", "data"]) {
    const page = await read(hand.replace("]", ' lang="es"]'), { query: `&cache=${cache}` });
    assert.equal(await page.locator('script[src*="embed.js"]').count(), 0);
    assert.match(await (await tableIn(page)).text(), /Jugador/);
    await page.locator('iframe[title*="mano"]').waitFor();
    assert.equal(await page.evaluate(() => window.undeclared), 1);
  }
});

test("every attribute of the element passes, in any kind of quotes", async () => {
  const page = await read(hand);
  const names = await page.evaluate(() => customElements.get("baccarat-table").observedAttributes);
  const valueOf = (name) => (["src", "messages", "bets"].includes(name) ? "lessons/a.txt?b=1&c=2" : "a=1,2 b");
  const all = Object.fromEntries(names.map((name) => [name, valueOf(name)]));
  const written = Object.entries(all).map(([name, value]) => `${name}="${value}"`);
  const shortcodes = [
    `[baccarat ${written.join(" ")}]`,
    `[baccarat mode=”hand” cards=“9H 8C KS 7D″ aria-label="The “big” hand"]`,
    `[baccarat MODE='hand' cards=&#8221;9H&nbsp;8C KS 7D&#8221; persist height=300 /]`,
    `[baccarat mode=‘hand’ cards=&#8217;9H 8C KS 7D&#8242; aria-label=‘Banker’s and the players’ "big" hand’ persist]`,
    `[baccarat mode=«hand» cards=“9H 8C KS 7D" aria-label='a=‘b’ c']`,
    `[[baccarat mode="odds"]]`,
  ];
  const unplayed = await read(shortcodes.join("\n\n"), { javaScriptEnabled: false });
  assert.deepEqual(await attributesOfTables(unplayed), [
    all,
    { mode: "hand", cards: "9H 8C KS 7D", "aria-label": "The “big” hand" },
    { mode: "hand", cards: "9H 8C KS 7D", persist: "", style: "height: 300px" },
    { mode: "hand", cards: "9H 8C KS 7D", "aria-label": `Banker’s and the players’ "big" hand`, persist: "" },
    { mode: "hand", cards: "9H 8C KS 7D", "aria-label": "a=‘b’ c" },
  ]);
});

test("an enclosed lesson keeps its words and lines, after a shortcode that encloses nothing", async () => {
  const words = `It's "5 < 6" -- 2x2 & [gallery]... :)`;
  const lines = ["baccarat-lesson 1", "title Mine", "deal 9H 8C KS 7D", `say ${words.replace("<", "&lt;")}`];
  const lesson = (...more) => ['[baccarat mode="lesson"]', ...lines, ...more, "[/baccarat]"];
  const page = await read(
    block("shortcode", hand) +
      block("paragraph", '<p>"Curled" as ever.</p>') +
      block("shortcode", lesson().join("\n")) +
      block("paragraph", `<p>${lesson().join("<br>")}</p>`) +
      lesson()
        .map((line) => block("paragraph", `<p>${line}</p>`))
        .join("") +
      block("shortcode", lesson("", "", "shout Oops").join("\n")),
  );
  await page.getByText("“Curled” as ever.").waitFor();
  for (const index of [0, 1, 2]) {
    assert.equal((await call(page, `[mode=lesson] >> nth=${index}`, "state")).text, words);
  }
  await assert.rejects(call(page, "[mode=lesson] >> nth=3", "state"), /ine 7.*shout/);
});

test("a lesson in a synced pattern keeps its words, and the article around it", async () => {
  const words = `It's "so" -- 2x2...`;
  const lines = ['[baccarat mode="lesson"]', "baccarat-lesson 1", "title Mine", `say ${words}`, "[/baccarat]"];
  const paragraphs = (...all) => all.map((line) => block("paragraph", `<p>${line}</p>`)).join("");
  let post = block("shortcode", hand) + paragraphs("Before.");
  for (const pattern of [block("shortcode", lines.join("\n")), paragraphs(...lines)]) {
    const { id } = await site.publish(pattern, "blocks");
    post += `<!-- wp:block {"ref":${id}} /-->\n\n${paragraphs("After.")}`;
  }
  const page = await read(post);
  const article = await page.locator(".entry-content").innerText();
  assert.deepEqual(article.trim().split(/\s+/), ["Before.", "After.", "After."]);
  for (const index of [0, 1]) assert.equal((await call(page, `[mode=lesson] >> nth=${index}`, "state")).text, words);
});

test("in a theme's own text, a shortcode does not take the closing tag of a later one", async () => {
  const text = `${hand} One ${hand} two [baccarat mode="replay"]BPT[/baccarat] three`;
  const page = await read(text, { query: "&footer", javaScriptEnabled: false });
  assert.equal(await page.locator("aside").innerText(), "One two three");
  assert.deepEqual(await page.locator("aside > baccarat-table").allTextContents(), ["", "", "BPT"]);
});

test("an enclosed figure is what a reader without scripts gets", async () => {
  const figure = "<figure><figcaption>Banker wins, 7 to 5.</figcaption></figure>";
  const page = await read(`${hand}\n${figure}\n[/baccarat]`, { javaScriptEnabled: false });
  assert.equal(await page.locator("baccarat-table > figure").innerText(), "Banker wins, 7 to 5.");
});

test("nothing that an Author writes becomes a script, a handler, a style or an address of another scheme", async () => {
  const marked = "window.marked=1";
  const markup = `<figure onclick="${marked}"><script>${marked}</script></baccarat-table></figure><img onload=${marked}>`;
  const addresses = [
    "javascript:marked=1",
    " JaVa&#9;Script&colon;marked=1",
    "data:text/plain,a",
    "file:///a",
    "ftp:a",
  ];
  const shortcodes = [
    `[baccarat onclick="${marked}" style="position: fixed" id="a" class="b" is="c" site="/elsewhere/" height="1; top: 0"]`,
    `[baccarat cards='" onfocus="${marked}']`,
    String.raw`[baccarat cards="\x22\x3e\x3cscript\x3e${marked}\x3c/script\x3e"]`,
    `[baccarat cards="&quot;&gt;&lt;script&gt;${marked}&lt;/script&gt;"]`,
    `[baccarat mode="lesson"]&lt;/code&gt;&lt;script&gt;${marked}&lt;/script&gt;[/baccarat]`,
    `[baccarat mode="odds" sealed-content="${btoa(markup)}"]`,
    ...addresses.map((address) => `[baccarat src="${address}" messages="${address}"]`),
  ];
  const page = await read(`${shortcodes.join("\n\n")}\n\n<a title='[baccarat cards="a onfocus=${marked} b"]'>Link</a>`);
  const script = `"><script>${marked}</script>`;
  assert.deepEqual(await attributesOfTables(page), [
    { style: "height: 1px" },
    { cards: `" onfocus="${marked}` },
    { cards: script },
    { cards: script },
    { mode: "lesson" },
    { mode: "odds" },
    ...addresses.map(() => ({})),
  ]);
  assert.equal(await page.locator("baccarat-table :is(script, img), [onclick], [onfocus], [onload]").count(), 0);
  assert.equal(await page.evaluate(() => window.marked), undefined);
});
