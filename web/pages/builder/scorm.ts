// A lesson or a test as a SCORM 1.2 zip: a manifest, a page to launch, and the game.

import { strFromU8, strToU8, zipSync } from "fflate";
import examWords from "../../../assets/text/exam.txt";
import learnWords from "../../../assets/text/learn.txt";
import scormWords from "../../../assets/text/scorm.txt";
import { unpack } from "../../app/features/packed";
import { causeOf } from "../../app/text";
import type { Fault } from "../../embed/api";
import { find } from "../shared/find";
import { saveFile } from "../shared/save";
import type { Choice } from "./choice";
import { elementSnippet, escaped } from "./snippets";

/** The paths of the site's files that go in the zip, from scripts/site/scorm.mjs. */
declare const SCORM_FILES: string[];

const gameFolder = "natural-nine/";

export const scormButton = find("#save-scorm", HTMLElement);
const status = find("#scorm-status", HTMLElement);
const lessonPass = find('[name="lesson-pass"]', HTMLInputElement);

async function siteFile(path: string): Promise<[string, Uint8Array]> {
  const response = await (location.protocol === "file:" ? unpack(path) : fetch(path)).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path} could not be loaded. Check the connection, and try again.`);
  return [gameFolder + path, new Uint8Array(await response.arrayBuffer())];
}

function manifest(title: string, paths: string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="natural-nine-${Date.now()}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escaped(title)}</title>
      <item identifier="item" identifierref="table"><title>${escaped(title)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="table" type="webcontent" adlcp:scormtype="sco" href="index.html">
${paths.map((path) => `      <file href="${path}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;
}

/** web/pages/scorm-launch.ts brings it to life. */
function launchPage(choice: Choice, title: string, words: (key: string) => string): string {
  const pass = choice.attributes.get("mode") === "lesson" ? ` data-pass="${passMark()}"` : "";
  const table = elementSnippet(gameFolder, choice);
  return `<!doctype html>
<html lang="${choice.attributes.get("lang") ?? "en"}"${pass}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${gameFolder}pages/scorm-launch.css">
<script defer src="${gameFolder}pages/scorm-launch.js"></script>
<main>
<p id="unsent" role="alert" hidden>${escaped(words("scorm.unsent"))}</p>
${table}
</main>
</html>
`;
}

function passMark(): number {
  const [, digits] = /^\s*(\d{1,2}|100)\s*%?\s*$/.exec(lessonPass.value) ?? [];
  if (!digits) throw new Error("The pass mark must be a whole number from 0 to 100.");
  return Number(digits);
}

function titleOf({ attributes, inline }: Choice, words: (key: string) => string): string {
  if (attributes.get("mode") === "test") return words("exam.title");
  const lesson = attributes.get("lesson");
  if (lesson) return words(`course.${lesson}`);
  const own = /^\s*title[ \t]+(.+)/im.exec(inline ?? "")?.[1];
  if (!own) throw new Error("A package has one score, so choose one lesson.");
  return own.trim();
}

async function makeZip(choice: Choice): Promise<Uint8Array<ArrayBuffer>> {
  if (choice.attributes.get("bets")?.startsWith("data:") === false)
    throw new Error("A package holds all that it needs, so choose the file of bets in place of its address.");
  const game = await Promise.all(SCORM_FILES.map(siteFile));
  const translation = new RegExp(`/${choice.attributes.get("lang")}\\.\\w+\\.txt$`);
  const translated = game.filter(([path]) => translation.test(path)).map(([, bytes]) => strFromU8(bytes));
  const catalogue = [...translated, examWords, learnWords, scormWords].join("\n");
  const words = (key: string) => new RegExp(`^${key} = (.*)`, "m").exec(catalogue)?.[1] ?? key;
  const title = titleOf(choice, words);
  const files = { "index.html": strToU8(launchPage(choice, title, words)), ...Object.fromEntries(game) };
  return zipSync({ "imsmanifest.xml": strToU8(manifest(title, Object.keys(files))), ...files });
}

export async function saveScorm(choice: Choice, fault?: Fault): Promise<void> {
  try {
    if (fault) throw new Error(fault.message);
    status.textContent = "Making the zip…";
    const zip = new Blob([await makeZip(choice)], { type: "application/zip" });
    saveFile(`baccarat-${choice.attributes.get("mode")}-scorm.zip`, zip);
    status.textContent = "Saved. In Moodle, add a SCORM package activity and give it the zip.";
  } catch (error) {
    status.textContent = `Nothing was saved. ${causeOf(error)}`;
  }
}
