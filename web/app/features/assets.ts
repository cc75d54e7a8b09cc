import type { Feature } from "../feature";
import { fetchFile } from "../loading";
import { causeOf } from "../text";

export const assets: Feature = {
  connect(game) {
    game.on("fetch", ({ name: path }) => {
      fetchFile(`assets/${path}`)
        .then((response) => response.text())
        .then(
          (text) => {
            game.send("asset", path, text);
          },
          (error: unknown) => {
            game.send("asset-failed", path, causeOf(error));
          },
        );
    });
  },
};
