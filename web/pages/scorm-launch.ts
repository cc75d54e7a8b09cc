// The page of a SCORM zip, which builder/scorm.ts writes. It runs before embed.js, and joins the table to the school.

import type { BaccaratTableElement, Progress } from "../embed/api";
import { Place } from "./scorm-launch/place";
import { School } from "./scorm-launch/school";
import { find } from "./shared/find";

const table = find("baccarat-table", HTMLElement) as BaccaratTableElement;
const isTest = table.getAttribute("mode") === "test";
const school = new School((wasTaken) => (find("#unsent", HTMLElement).hidden = wasTaken));
const place = new Place(isTest ? "tests" : "bookmarks", school.get("cmi.suspend_data"));

let status = school.get("cmi.core.lesson_status");
let score = school.get("cmi.core.score.raw");
// Left as it was, Moodle would take it for completed.
if (!["passed", "failed", "completed"].includes(status)) status = "incomplete";

function report(): void {
  school.send({
    ...(score && { "cmi.core.score.raw": score, "cmi.core.score.min": "0", "cmi.core.score.max": "100" }),
    "cmi.core.lesson_status": status,
    "cmi.core.exit": status === "incomplete" ? "suspend" : "",
    "cmi.suspend_data": place.suspendData(),
  });
}

/** A lesson can be read again, and its best score stands. */
function mark({ done, steps = 0, answered = 0, right = 0, passed }: Partial<Progress>): void {
  if (!done) return;
  const asked = isTest ? steps : answered;
  const percent = Math.floor((right * 100) / asked);
  if (asked === 0) {
    status = "completed";
  } else if (isTest || percent >= Number(score)) {
    score = String(percent);
    status = (passed ?? percent >= Number(document.documentElement.dataset.pass)) ? "passed" : "failed";
  }
  report();
}

async function seatStudent(): Promise<void> {
  // SCORM writes the family name first: "Lee, Ana".
  const name = school.get("cmi.core.student_name").replace(/^[\s,]+|[\s,]+$/g, "") || school.get("cmi.core.student_id");
  const state = await (isTest && name ? table.send(`student ${name}`) : table.state());
  mark(state as Partial<Progress>);
}

table.setAttribute("persist", place.store);
table.setAttribute("loading", "eager");
table.addEventListener("baccarat-ready", () => void seatStudent());
table.addEventListener("baccarat-progress", ({ detail }) => {
  mark(detail);
});
place.watch(report);
addEventListener("pagehide", () => {
  report();
  school.leave();
});
// Back may bring this page out of the browser's cache, with its session ended.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
report();
