import type { Feature } from "../feature";
import { fetchFile } from "../loading";
import { causeOf } from "../text";

let arrivals: Promise<unknown> = Promise.resolve();

/** Settles when the game has had an answer for each asset that it has asked for so far. */
export function assetsAnswered(): Promise<unknown> {
  return arrivals;
}

export const assets: Feature = {
  connect(game) {
    game.on("fetch", ({ name: path }) => {
      const arrival = fetchFile(`assets/${path}`)
        .then((response) => response.text())
        .then(
          (text) => {
            game.send("asset", path, text);
          },
          (error: unknown) => {
            game.send("asset-failed", path, causeOf(error));
          },
        );
      arrivals = arrivals.then(() => arrival);
    });
  },
};
