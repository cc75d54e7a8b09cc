// An author's words in scripts that the table's own font lacks.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { tableIn, useAuthorSite } from "./support/embedding.mjs";
import { inkRows } from "./support/pictures.mjs";

// Each has no spaces, so that the table draws it in one font, as the browser will for comparison.
const words = {
  chinese: "庄家赢了，闲家「补牌」",
  thai: "ผู้เล่นจั่วไพ่ที่นี่",
  korean: "뱅커가이겼습니다",
  russian: "Выигрывает",
  vietnamese: "Thắngnhiềuđiểm".normalize("NFD"),
};
const paragraphs = [
  "闲家先补牌，庄家再根据闲家的第三张牌（如果有）决定是否补牌。“例牌”是8点或9点……双方都不补牌！",
  "ผู้เล่นจั่วไพ่ใบที่สามก่อนแล้วเจ้ามือจึงตัดสินใจตามกติกาที่กำหนดไว้ล่วงหน้าโดยไม่มีใครเลือกเองได้",
  "플레이어가 먼저 세 번째 카드를 받고, 뱅커는 그 카드에 따라 결정합니다. Банкир берёт третью карту.",
  "Nhà cái thắng với chín điểm, người chơi được tám điểm.".normalize("NFD"),
];

async function openLesson(browser, steps, settings) {
  const lesson = `baccarat-lesson 1\ntitle 百家乐 บาคาร่า\ndeal 9H 8C 2S 7D 4D 2H\n${steps.map((step) => `say ${step}\n`).join("")}`;
  const body = `<baccarat-table mode="lesson" theme="dark"><script type="text/plain">${lesson}</script></baccarat-table>`;
  const { page, errors } = await browser.openPage(body, {
    size: { width: 390, height: 640 },
    reducedMotion: "reduce",
    ...settings,
  });
  return tableIn(page, "baccarat-table", { errors });
}

function trimmed(rows) {
  const isInk = (level) => level > 60;
  const inked = rows.filter((row) => row.some(isInk));
  const left = Math.min(...inked.map((row) => row.findIndex(isInk)));
  const right = Math.max(...inked.map((row) => row.findLastIndex(isInk)));
  return inked.map((row) => row.slice(left, right + 1));
}

/** 1 for the same picture in any colour. */
function likeness(first, second) {
  const dot = (a, b) =>
    a.reduce((sum, row, y) => row.reduce((all, level, x) => all + level * (b[y]?.[x] ?? 0), sum), 0);
  return dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second));
}

/** What lies in the box that a screen reader is given for `text`. */
async function inkOnTable(table, text) {
  const box = await table.frame.locator("#mirror").getByText(text).boundingBox();
  return trimmed(await inkRows(table.page, await table.page.screenshot({ clip: box })));
}

/** The browser's own drawing of `text` as a step's bold line. */
async function inkOfBrowser(table, text, size = 18) {
  const rows = await table.frame.evaluate(
    ([text, size]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 1000, height: 150 });
      const pen = document.body.appendChild(canvas).getContext("2d", { willReadFrequently: true });
      Object.assign(pen, { font: `600 ${size * devicePixelRatio}px sans-serif`, fillStyle: "#fff" });
      pen.fillText(text, 20, 100);
      const alphas = [...pen.getImageData(0, 0, 1000, 150).data.filter((_, index) => index % 4 === 3)];
      canvas.remove();
      // Playwright is slow to carry many numbers.
      return JSON.stringify(Array.from({ length: 150 }, (_, y) => alphas.slice(y * 1000, (y + 1) * 1000)));
    },
    [text, size],
  );
  return trimmed(JSON.parse(rows));
}

for (const webgl of [false, true]) {
  describe(webgl ? "with WebGL" : "without WebGL", () => {
    const browser = useAuthorSite({ webgl });

    for (const deviceScaleFactor of [1.25, 3]) {
      test(`each script is as sharp as the browser's own text at a ratio of ${deviceScaleFactor}`, async () => {
        const table = await openLesson(browser, [...Object.values(words), ...paragraphs], { deviceScaleFactor });
        assert.equal(await table.frame.locator("#stage").getAttribute("data-renderer"), webgl ? "webgl" : "software");
        for (const [script, text] of Object.entries(words)) {
          const drawn = await inkOnTable(table, text);
          const alike = likeness(drawn, await inkOfBrowser(table, text.normalize("NFC")));
          assert.ok(alike > 0.9, `${script} is only ${alike} like the browser's`);
          const tofu = await inkOfBrowser(table, "\u{10FFFD}".repeat(text.length));
          assert.ok(likeness(drawn, tofu) < 0.7, `${script} is drawn as empty boxes`);
          await table.press("Next");
        }
      });
    }
  });
}

describe("Thai words", () => {
  const browser = useAuthorSite();
  const thai = "ธนาคารชนะสองครั้ง".repeat(6);

  function recordDrawnText() {
    window.drawn = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawn.push(text);
      fillText.call(this, text, ...place);
    };
  }

  // A line is drawn in pieces, and one of this many bytes may be followed by more of it: see font_runs.cpp.
  const longestPiece = 72;

  async function linesDrawn(init) {
    const table = await openLesson(browser, [thai], { size: { width: 296, height: 640 }, init });
    const pieces = (await table.frame.evaluate(() => window.drawn)).filter((text) => thai.includes(text));
    const marked = pieces.map((piece) => (Buffer.byteLength(piece) >= longestPiece ? piece : `${piece}\n`));
    return marked.join("").trim().split("\n");
  }

  test("stay whole at the end of a line", async () => {
    const lines = await linesDrawn(recordDrawnText);
    assert.ok(lines.length > 1);
    for (const line of lines) assert.match(line, /^(ธนาคาร|ชนะ|สอง|ครั้ง)+$/);
  });

  test("keep their marks in a browser with no dictionary", async () => {
    const lines = await linesDrawn(`delete Intl.Segmenter;(${recordDrawnText})()`);
    assert.ok(lines.length > 1);
    for (const line of lines) assert.doesNotMatch(line, /^\p{Mark}/u);
  });
});
