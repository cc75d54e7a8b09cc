import { fetchNamed } from "../../embed/named-file";
import type { Setup } from "../../embed/protocol";
import { sendSource, takesSource, withHexColours } from "../embedding/setup";
import type { Feature } from "../feature";
import { firstSetup, isHosted } from "./host";

const fetched: Promise<Partial<Setup>>[] = [];

/** Hands the game its files. For a link or a bare iframe, it first fetches them and reads colours, as the element does. */
export const source: Feature = {
  prepare(launch) {
    if (isHosted) return;
    launch.options = new Map(withHexColours(launch.options));
    const address = launch.options.get("src")?.trim();
    // Anyone can write such a link, so it does not act as the visitor.
    if (address && takesSource(launch.options)) fetched.push(fetchNamed("src", address, "omit"));
    for (const name of ["messages", "bets"] as const) {
      const file = launch.options.get(name)?.trim();
      if (file) fetched.push(fetchNamed(name, file, "omit"));
    }
  },

  async connect(game, { options }) {
    const [first, second, third] = await Promise.all(fetched);
    await sendSource(game, isHosted ? firstSetup : { options: [...options], ...first, ...second, ...third });
  },
};
