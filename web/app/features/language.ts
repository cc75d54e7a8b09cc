import { authorsWords } from "../authors-words";
import { byId, stage } from "../dom";
import type { Feature } from "../feature";
import type { Game, Options } from "../game";
import { findLanguage } from "../languages";
import { fetchFile } from "../loading";
import { showOffer } from "../notice";
import { formatPrefix } from "../storage/owner";
import { causeOf, tr, words } from "../text";
import { keepOffline } from "./offline";
import { loadWithRest, needsWhole } from "./parts";

const catalogues = new Map<string, Promise<string>>();
let latestRequest = 0;

function chosenBefore(): string | undefined {
  try {
    return /^language (\S+)/m.exec(localStorage.getItem(`${formatPrefix}site:preferences`) ?? "")?.[1];
  } catch {
    return undefined;
  }
}

/** It may be none of ours. A frame cannot know its page's language unless it is told. */
function wantedBy(options: Options): string {
  const named = options.get("lang")?.trim();
  if (named) return named;
  if (options.has("embedded")) return "en";
  return chosenBefore() ?? navigator.languages.find(findLanguage) ?? "en";
}

function catalogueOf(tag: string): Promise<string> {
  if (tag === "en") return Promise.resolve("");
  const [whole, first] = [`assets/languages/${tag}.txt`, `assets/languages/${tag}.first.txt`];
  const name = needsWhole() ? whole : first;
  let catalogue = catalogues.get(name);
  if (!catalogue) {
    catalogues.set(name, (catalogue = fetchFile(name).then((response) => response.text())));
    catalogue.then(keepOffline.bind(null, [whole, first]), () => catalogues.delete(name));
  }
  return catalogue;
}

function rewordPage(tag: string): void {
  document.documentElement.lang = tag;
  document.title = tr("page.title");
  byId("retry").textContent = tr("page.retry");
  if (stage.dataset.state === "loading") byId("curtain-text").textContent = tr("page.loading");
}

/** If the language cannot be had, the game goes on in the one that it had, and the page says so. */
async function speak(game: Game, wanted: string, authors: string): Promise<void> {
  const request = ++latestRequest;
  const ours = findLanguage(wanted);
  if (ours && ours !== "en") loadWithRest(() => speak(game, wanted, authors));
  let language;
  try {
    language = await catalogueOf(ours ?? "en");
  } catch (error) {
    const offer = showOffer(tr("page.language_failed", causeOf(error)), tr("page.retry"), () => {
      offer.close();
      void speak(game, wanted, authors);
    });
    return;
  }
  if (request !== latestRequest) return;
  Object.assign(words, { language, authors });
  const tag = ours ?? (authors ? wanted : "en");
  rewordPage(tag);
  game.send("own-words", "", authors);
  game.send("language", tag, language);
}

/** Before each `start`. `messages` is the file that the option of that name gave. */
export async function sendLanguage(game: Game, options: Options, messages?: Blob): Promise<void> {
  const wanted = wantedBy(options);
  let authors = "";
  let fault;
  try {
    if (messages) authors = await authorsWords(messages, options.get("messages") ?? "", wanted);
  } catch (error) {
    fault = causeOf(error);
  }
  await speak(game, wanted, authors);
  if (fault !== undefined) game.send("option-failed", "messages", fault);
}

export const language: Feature = {
  // It comes beside the wasm, and in time for the words of a page that is still loading.
  prepare({ options }) {
    const tag = findLanguage(wantedBy(options)) ?? "en";
    catalogueOf(tag).then(
      (catalogue) => {
        if (latestRequest > 0) return;
        words.language = catalogue;
        rewordPage(tag);
      },
      () => undefined,
    );
  },

  connect(game) {
    game.on("language", ({ name }) => void speak(game, name, words.authors));
  },
};
