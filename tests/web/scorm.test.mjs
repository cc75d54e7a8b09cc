// The builder's SCORM zip, unzipped on a school's site that runs scorm-again.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { call, tableIn } from "./support/embedding.mjs";
import { root, serve, siteFolder, sizes, useBrowser } from "./support/harness.mjs";
import { temporaryFolder } from "./support/native.mjs";
import { openOurs, saved } from "./support/our-pages.mjs";
import { waitFor } from "./support/processes.mjs";

const browser = useBrowser();
const download = (page) => page.getByRole("button", { name: "Download for Moodle (SCORM)" });

async function zipFrom(mode, fill, settings) {
  const { page } = await openOurs(browser, "builder.html", settings);
  await page.getByRole("radio", { name: mode, exact: true }).check();
  await fill(page);
  return unzipSync((await saved(download(page))).bytes);
}

/** The school's page keeps what was last committed through a reload, and fails the test on any SCORM error. */
function schoolPage(record) {
  return `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <script src="scorm12.js"></script>
    <script>
      window.API = new Scorm12API({ logLevel: "ERROR" });
      API.loadFromJSON(JSON.parse(sessionStorage.record ?? ${JSON.stringify(JSON.stringify(record))}));
      API.on("LMSCommit", () => {
        const { core: { student_id, student_name, lesson_status, score }, suspend_data } = API.renderCMIToJSONObject().cmi;
        const core = { student_id, student_name, lesson_status, score: { raw: score.raw } };
        sessionStorage.record = JSON.stringify({ cmi: { core, suspend_data } });
      });
      API.on("LMSFinish", () => (sessionStorage.finished = "yes"));
    </script>
    <body style="margin: 0"><iframe name="sco" src="course/index.html" style="border: 0; width: 100%; height: 97vh"></iframe>`;
}

async function schoolWith(context, files) {
  const folder = temporaryFolder(context);
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, "course", name)), { recursive: true });
    writeFileSync(path.join(folder, "course", name), bytes);
  }
  const runTime = readFileSync(path.join(root, "node_modules/scorm-again/dist/scorm12.js"));
  writeFileSync(path.join(folder, "scorm12.js"), runTime);
  const host = await serve(folder);
  context.after(host.close);
  async function launch(record, settings) {
    writeFileSync(path.join(folder, "index.html"), schoolPage(record));
    const { page } = await browser.open({ url: host.url, wait: false, size: sizes.phone, ...settings });
    return {
      page,
      table: () => tableIn(page.frame("sco")),
      state: () => call(page.frame("sco"), "baccarat-table", "state"),
      record: () => page.evaluate(() => JSON.parse(sessionStorage.record)),
    };
  }
  return { url: host.url, launch };
}

const newcomer = (name) => ({ cmi: { core: { student_id: name[0], student_name: name } } });
const recordShows = (student, pattern) =>
  waitFor("the school's record", async () => pattern.test(JSON.stringify(await student.record())));

function elementsOf(xml) {
  const elements = [];
  const parser = new SaxesParser({ xmlns: true });
  parser.on("opentag", ({ name, attributes }) => {
    elements.push({ name, ...Object.fromEntries(Object.values(attributes).map((each) => [each.name, each.value])) });
  });
  parser.write(xml).close();
  return elements;
}

test("a test takes the student's name, goes on after a reload and at another computer, and reports", async (context) => {
  const files = await zipFrom("Class test", async (page) => {
    for (const name of ["Total the hand", "Draw or stand", "Pay the bet"])
      await page.getByRole("checkbox", { name }).uncheck();
    await page.getByRole("textbox", { name: "Questions", exact: true }).fill("4");
    await page.getByRole("textbox", { name: /^Pass mark/ }).fill("75");
  });
  const manifest = elementsOf(strFromU8(files["imsmanifest.xml"]));
  const resources = manifest.filter(({ name }) => name === "resource");
  assert.deepEqual(
    resources.map((resource) => [resource["adlcp:scormtype"], resource.href, resource.identifier]),
    [["sco", "index.html", manifest.find(({ name }) => name === "item").identifierref]],
  );
  const listed = manifest.filter(({ name }) => name === "file").map(({ href }) => href);
  assert.deepEqual(["imsmanifest.xml", ...listed], Object.keys(files));

  async function answer(student, rightly) {
    const { player, banker } = await student.state();
    const [ofPlayer, ofBanker] = [player, banker].map(
      ({ cards }) => cards.reduce((sum, [rank]) => sum + (rank === "A" ? 1 : Number(rank) || 0), 0) % 10,
    );
    const winner = ofPlayer === ofBanker ? "Tie" : ofPlayer > ofBanker ? "Player" : "Banker";
    await (await student.table()).press(rightly ? winner : winner === "Tie" ? "Player" : "Tie");
  }
  const school = await schoolWith(context, files);
  const ana = await school.launch(newcomer("O’Neil, Ana 李"));
  const opening = await ana.table();
  await waitFor("her name", async () => /Your name: O’Neil, Ana 李/.test(await opening.text()));
  assert.equal((await ana.record()).cmi.core.lesson_status, "incomplete");
  await opening.press("Start the test");
  await answer(ana, true);
  await answer(ana, false);
  await recordShows(ana, /answers \w,\w,x,x/);
  await ana.page.reload();
  assert.equal(await ana.page.evaluate(() => sessionStorage.finished), "yes");
  await waitFor("the third question", async () => (await ana.state()).step === 3);
  await answer(ana, true);
  await recordShows(ana, /answers \w,\w,\w,x/);

  const atHome = await school.launch(await ana.record());
  await waitFor("the last question", async () => (await atHome.state()).step === 4);
  await answer(atHome, true);
  const result = await atHome.table();
  await result.press("Finish and see");
  await recordShows(atHome, /"lesson_status":"passed","score":{"raw":"75"}/);
  assert.equal(await result.offers("Take it again"), false);
  await atHome.page.reload();
  await waitFor("the result", async () => (await atHome.state()).done);
  await recordShows(atHome, /"lesson_status":"passed","score":{"raw":"75"}/);

  const next = await school.launch(newcomer("Park, Bo"), { context: atHome.page.context() });
  const table = await next.table();
  await waitFor("his name", async () => /Park, Bo/.test(await table.text()));
  for (const name of ["Start the test", "Finish", "Finish and see"]) await table.press(name);
  await recordShows(next, /"lesson_status":"failed","score":{"raw":"0"}/);
});

test("a lesson, zipped from disk, keeps its place and its best score, and says when no school hears it", async (context) => {
  const lesson = "baccarat-lesson 1\ntitle Fish & <chips>\ndeal 9H 8C 2S 7D 4D 2H\nquiz draws banker\nquiz winner";
  const write = async (page) => {
    await page.locator("[name=lesson]").selectOption("");
    await download(page).click();
    await page.getByText(/Nothing was saved.*choose one lesson/).waitFor();
    await page.locator("[name=lesson]").selectOption("own");
    await page.getByLabel("Your lesson").fill(lesson);
    await page.getByLabel("Language").selectOption("es");
  };
  const files = await zipFrom("Lesson", write, { url: pathToFileURL(path.join(siteFolder, "builder.html")).href });
  assert.ok(elementsOf(strFromU8(files["imsmanifest.xml"])).length > 10);
  const school = await schoolWith(context, files);
  const student = await school.launch(newcomer("Lee, Ana"));
  const send = async (...commands) => {
    for (const command of commands) await call(student.page.frame("sco"), "baccarat-table", "send", command);
  };
  await send("choose Stands", "next");
  await recordShows(student, /bookmarks 1\|\w+ 1 /);
  await student.page.reload();
  assert.equal((await student.state()).step, 2);
  await (await student.table()).press("Banca");
  await recordShows(student, /"lesson_status":"failed","score":{"raw":"50"}/);
  await send("restart", "choose Draws", "next", "choose Banker");
  await recordShows(student, /"lesson_status":"passed","score":{"raw":"100"}/);
  await send("restart", "choose Stands", "next", "choose Tie", "next");
  assert.equal((await student.record()).cmi.core.score.raw, "100");
  assert.equal(await student.page.frame("sco").locator("#unsent").isVisible(), false);

  const { page } = await browser.open({ url: `${school.url}course/index.html`, wait: false });
  await page.getByRole("alert").getByText("no está recibiendo").waitFor();
  assert.equal(await page.title(), "Fish & <chips>");
});
