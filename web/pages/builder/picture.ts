// The figure of what the table shows: on show, saved as a file, and as HTML for the tag.

import { causeOf } from "../../app/text";
import { find } from "../shared/find";
import { saveFile } from "../shared/save";
import { type Choice, flagsFor } from "./choice";
import { runWithBets } from "./command";
import { type Size, pngOf } from "./png";

/** What `baccarat figure --json` prints, and its kind. */
export interface Figure extends Size {
  kind: string;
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

/** For each mode that has one: the kind of figure, and the attribute that is its subject. */
const figures: Partial<Record<string, [kind: string, subject: string]>> = {
  hand: ["hand", "cards"],
  roads: ["roads", "results"],
  chart: ["chart", ""],
  play: ["layout", "side-bets"],
  odds: ["bets", "bet"],
};

/** Nothing for another mode, or for a choice that the preview refuses too. Text says what is wrong with the bets. */
export async function makeFigure(choice: Choice): Promise<Figure | string | undefined> {
  const [kind, subject] = figures[choice.attributes.get("mode") ?? ""] ?? [];
  if (kind === undefined) return undefined;
  const flags = flagsFor(choice, [
    "lang",
    "rules",
    "decks",
    "pays",
    "road",
    "theme",
    "felt",
    "accent",
    "panel",
    "rail",
  ]);
  // A name may have blanks, so each stake ends with its amount.
  const stakes = kind === "hand" ? (bets.value.match(/[^=,\s][^=]*(=\s*([\d.,]*\d|\S*)|$)/g) ?? []) : [];
  flags.push(...stakes.map((stake) => `--bet=${stake}`));
  const words = choice.attributes.get(subject ?? "");
  const made = await runWithBets(choice, ["figure", kind, "--json", ...flags], words ? ["--", words] : []);
  if (made?.status === 0) return { ...(JSON.parse(made.output) as Figure), kind };
  return /--bet: (.*)/.exec(made?.errors ?? "")?.[1];
}

/** The <figure>, without the command's own tag around it. A layout or a table of bets stands for no table. */
export function figureHtml({ kind, html }: Figure): string | undefined {
  return ["layout", "bets"].includes(kind) ? undefined : /<figure[^]*<\/figure>/.exec(html)?.[0];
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
      saveFile(`baccarat-${figure.kind}${ending}`, await make(figure));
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
saves("#save-html", ".html", ({ html }) => new Blob([html], { type: "text/html" }));
