// What the pages of web/guide ask for by [[name words]]. Every figure and number comes from the engine.

import { escapeHtml } from "./site.mjs";

const mainBets = ["banker", "player", "tie"];
const ruleSets = ["standard", "half-on-six", "push-on-seven", "even-money"];
const derivedRoads = ["big_eye_boy", "small_road", "cockroach"];
/** Long enough for a dragon's tail, two ties in a row and marks on every road. */
const exampleResults = "BBPTPBBB(n)PPBP(p)BBBBBBBPPTTPBPB";

const percent = (share) => `${(100 * share).toFixed(2).replace("-", "−")}%`;
const unbroken = (pays) => pays.replace(/ to 1$/, "\u00a0to\u00a01");
const each = (tag, texts) => texts.map((text) => `<${tag}>${escapeHtml(text)}</${tag}>`).join("\n");

function table(headings, rows) {
  const heading = (scope, text) => `<th scope="${scope}">${escapeHtml(text)}</th>`;
  const head = headings.map((text) => heading("col", text)).join("");
  const body = rows.map(([name, ...cells]) => `<tr>${heading("row", name)}${each("td", cells)}</tr>`);
  return `<table>\n<thead><tr>${head}</tr></thead>\n<tbody>\n${body.join("\n")}\n</tbody>\n</table>`;
}

async function oddsParts(engine, sentences) {
  const { bets, words, decks, sequences } = await engine.odds();
  const sideBets = Object.keys(bets).filter((bet) => !mainBets.includes(bet));
  const row = (bet) => [
    words[bet].name,
    unbroken(words[bet].pays),
    percent(bets[bet].win_chance),
    percent(bets[bet].house_edge),
  ];
  const betTable = (names) => table(["Bet", "Pays", "Wins", "House edge"], names.map(row));
  // As many as leave the sheet on one page. The commonest come first.
  const half = 13;

  async function ruleSetRow(rules) {
    const under = await engine.odds({ rules });
    return [sentences[`rule-set.${rules}`], under.words.banker.pays, percent(under.bets.banker.house_edge)];
  }

  async function decksRow(count) {
    const counted = await engine.odds({ decks: count });
    return [String(count), ...mainBets.map((bet) => percent(counted.bets[bet].house_edge))];
  }

  return {
    chance: (bet) => percent(bets[bet].win_chance),
    edge: (bet) => percent(bets[bet].house_edge),
    decks: () => decks,
    sequences: () => sequences.toLocaleString("en"),
    "main-bets": () => betTable(mainBets),
    "side-bets": () => betTable(sideBets),
    "side-bets-in-two": () => betTable(sideBets.slice(0, half)) + betTable(sideBets.slice(half, 2 * half)),
    "side-bet-terms": () =>
      `<dl>${sideBets.map((bet) => each("dt", [words[bet].name]) + each("dd", [words[bet].explanation])).join("\n")}</dl>`,
    "rule-sets": async () => table(["Rules", "Banker pays", "House edge"], await Promise.all(ruleSets.map(ruleSetRow))),
    "deck-counts": async () =>
      table(
        ["Decks", ...mainBets.map((bet) => `${words[bet].name}’s edge`)],
        await Promise.all([1, 6, 8].map(decksRow)),
      ),
  };
}

function figureParts(engine, sentences) {
  async function drawn(kind, cards, options) {
    const subject = kind === "roads" ? exampleResults : cards;
    const { html, explanation } = JSON.parse(await engine.figure(kind, subject, { ...options, json: true }));
    return { svg: /<svg.*<\/svg>/s.exec(html)[0], explanation };
  }

  const captioned = ({ svg, explanation }) => `${svg}\n<figcaption>${each("p", explanation)}</figcaption>`;

  return {
    figure: async (kind, ...cards) => `<figure>${captioned(await drawn(kind, cards))}</figure>`,
    picture: async (kind, ...cards) => `<figure>${(await drawn(kind, cards)).svg}</figure>`,
    async road(road) {
      const { svg, explanation } = await drawn("roads", [], { road });
      // The other paragraphs are the same under every road.
      return `<figure class="road">${captioned({ svg, explanation: [explanation[1]] })}</figure>`;
    },
    "drawing-rules": async () => `<ul>${each("li", (await drawn("chart")).explanation)}</ul>`,
    async "ask-road"() {
      const { ask_road: asked } = await engine.roads(exampleResults);
      const colour = (mark) => sentences[mark === "r" ? "roads.red" : "roads.blue"];
      const rows = ["banker", "player"].map((side) => [sentences[`bet.${side}`], ...asked[side].map(colour)]);
      return table(["Next winner", ...derivedRoads.map((road) => sentences[`road.${road}`])], rows);
    },
  };
}

/** Each takes the words after its name, and gives HTML. `sentences` is the catalogue, by key. */
export async function guideParts(engine, sentences) {
  return { ...(await oddsParts(engine, sentences)), ...figureParts(engine, sentences) };
}
