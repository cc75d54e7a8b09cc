// The figure of a hand, the roads or the chart: on show, saved as a file, and as HTML for the tag.

import { causeOf } from "../../app/text";
import { loadEngine } from "../shared/engine";
import { find } from "../shared/find";
import { saveFile } from "../shared/save";
import { type Choice, flagsFor } from "./choice";
import { type Size, pngOf } from "./png";

/** What `baccarat figure --json` prints, and the mode. */
export interface Figure extends Size {
  mode: string;
  title: string;
  svg: string;
  html: string;
}

const socialCard = { width: 1200, height: 630 };
// Sharp on a dense screen.
const pngScale = 2;

const box = find("#picture", HTMLElement);
const image = find("#picture img", HTMLImageElement);
const status = find("#picture-status", HTMLElement);
const bets = find('[name="picture-bets"]', HTMLInputElement);
let shown: Figure | undefined;

/** Nothing for another mode, or for a choice that the preview refuses too. Text says what is wrong with the bets. */
export async function makeFigure(choice: Choice): Promise<Figure | string | undefined> {
  const { mode = "", cards, results } = Object.fromEntries(choice.attributes);
  if (!["hand", "roads", "chart"].includes(mode)) return undefined;
  const flags = flagsFor(choice, ["lang", "rules", "theme", "felt", "accent", "panel", "rail"]);
  const stakes = mode === "hand" ? bets.value.trim().replace(/\s*=\s*/g, "=") : "";
  if (stakes) flags.push(...stakes.split(/,?\s+|,(?=[a-z])/i).map((stake) => `--bet=${stake}`));
  const engine = await loadEngine();
  const made = await engine.execute(["figure", mode, "-", "--json", ...flags], { "-": cards ?? results ?? "" });
  if (made.status === 0) return { ...(JSON.parse(made.output) as Figure), mode };
  return /--bet: (.*)/.exec(made.errors)?.[1];
}

/** The <figure>, without the command's own tag around it. */
export function figureHtml({ html }: Figure): string | undefined {
  return /<figure[^]*<\/figure>/.exec(html)?.[0];
}

export function showPicture(
  figure?: Figure,
  whyNot = "There is no picture until the table has something to show.",
): void {
  shown = figure;
  box.hidden = !figure;
  status.textContent = figure ? "" : whyNot;
  if (figure) Object.assign(image, { alt: figure.title, src: `data:image/svg+xml,${encodeURIComponent(figure.svg)}` });
}

function saves(button: string, ending: string, make: (figure: Figure) => Blob | Promise<Blob>): void {
  async function save(figure: Figure): Promise<void> {
    try {
      saveFile(`baccarat-${figure.mode}${ending}`, await make(figure));
    } catch (error) {
      status.textContent = causeOf(error);
    }
  }
  find(button, HTMLElement).addEventListener("click", () => {
    if (shown) void save(shown);
  });
}

saves("#save-svg", ".svg", ({ svg }) => new Blob([svg], { type: "image/svg+xml" }));
saves("#save-png", ".png", (figure) =>
  pngOf(figure, { width: figure.width * pngScale, height: figure.height * pngScale }),
);
saves("#save-card", "-1200x630.png", (figure) => pngOf(figure, socialCard));
